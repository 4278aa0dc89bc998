//! Where the answers go.

use std::io::{self, Write};
use std::sync::Mutex;

use super::in_order::lock;
use crate::Clicks;
use crate::output::{Answer, AnswerWriter};

pub(super) trait Sink: Send {
    fn put(&mut self, answers: &[Answer]) -> io::Result<()>;

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl<W: Write + Send> Sink for AnswerWriter<W> {
    fn put(&mut self, answers: &[Answer]) -> io::Result<()> {
        self.write(answers)
    }

    fn flush(&mut self) -> io::Result<()> {
        AnswerWriter::flush(self)
    }
}

pub(super) struct EachCount<F>(pub(super) F);

impl<F: FnMut(Clicks) + Send> Sink for EachCount<F> {
    fn put(&mut self, answers: &[Answer]) -> io::Result<()> {
        answers.iter().for_each(|answer| self.0(answer.clicks));
        Ok(())
    }
}

/// A sink that any thread may use. After a failure it drops the answers, and keeps the error.
pub(super) struct Outlet<'a>(Mutex<(&'a mut dyn Sink, io::Result<()>)>);

impl<'a> Outlet<'a> {
    pub(super) fn new(sink: &'a mut dyn Sink) -> Self {
        Self(Mutex::new((sink, Ok(()))))
    }

    /// Says whether the outlet is still open. `at_once` is for when the next answers may be long
    /// in coming.
    pub(super) fn put(&self, answers: &[Answer], at_once: bool) -> bool {
        let (sink, result) = &mut *lock(&self.0);
        if result.is_ok() {
            *result = sink.put(answers).and_then(|()| if at_once { sink.flush() } else { Ok(()) });
        }
        result.is_ok()
    }

    pub(super) fn close(&self) -> io::Result<()> {
        self.put(&[], true);
        std::mem::replace(&mut lock(&self.0).1, Ok(()))
    }
}
