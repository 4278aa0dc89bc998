//! The name of each mistake, and what to do about it. The words stand in its definition.

use super::Lang;
use crate::judge::Mistake;

impl Mistake {
    /// The mistake in a few words.
    pub fn name(self, lang: Lang) -> &'static str {
        let [english, korean] = self.definition().name;
        lang.pick(english, korean)
    }

    /// What to do about it. It is never something that the judge refuses.
    pub fn advice(self, lang: Lang) -> &'static str {
        let [english, korean] = self.definition().advice;
        lang.pick(english, korean)
    }
}
