//! What has to be said of each mistake. No field has a default, so none can be forgotten.

use super::edit_kind::EditKind;
use super::mistake::Mistake;

#[doc(hidden)]
pub struct Definition {
    pub id: &'static str,
    /// The mistake in a few words, in English and in Korean.
    pub name: [&'static str; 2],
    /// What to do about it, likewise. It is never something that the judge refuses.
    pub advice: [&'static str; 2],
    /// The names that give way to this one, since they may be its mere effects.
    pub rules_out: RulesOut,
    /// Whether a program may show it only because its behaviour is undefined.
    pub may_be_symptom: bool,
    /// Whether it can give a wrong answer on one board, and a crash or a hang on the next.
    pub leads_to_anything: bool,
    /// Whether a drawing of the right clicks helps to understand it.
    pub board_helps: bool,
    /// Whether such a program has no working search, so that its author needs the lesson.
    pub needs_lesson: bool,
    /// The changes that often cure it. The search for a patch tries them first.
    pub cured_by: &'static [EditKind],
    /// The changes that could make the program pass, and leave the mistake in it.
    pub hidden_by: &'static [EditKind],
}

#[doc(hidden)]
pub enum RulesOut {
    These(&'static [Mistake]),
    /// Every one that may be a symptom.
    Symptoms,
}

impl Definition {
    pub fn overrules(&self, other: Mistake) -> bool {
        match self.rules_out {
            RulesOut::These(mistakes) => mistakes.contains(&other),
            RulesOut::Symptoms => other.definition().may_be_symptom,
        }
    }
}
