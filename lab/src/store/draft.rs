//! What the reader has written for one problem, or for none. It is kept from visit to visit.

use crate::job::SourceFile;
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use tsify::Tsify;

/// This is a stored format: fields are only ever added.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Draft {
    pub source: SourceFile,
    pub input: Rc<str>,
    pub expected: Rc<str>,
    /// What a program has printed elsewhere.
    pub output: Rc<str>,
    /// Another program, which one press puts in the editor.
    pub offer: Option<(Offer, SourceFile)>,
}

/// Where that program is from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Offer {
    Cleared,
    /// It was the draft, until a file or a pasted program took its place.
    Replaced,
    /// It is the draft of the problem that was open before.
    OtherProblem,
}

impl Draft {
    pub fn is_blank(&self) -> bool {
        self.source.text.trim().is_empty()
    }

    /// An edited text is no longer its file, so that file's name says nothing of its language.
    pub fn edit(&mut self, text: &str) {
        if *self.source.text != *text {
            self.source = SourceFile { name: String::new(), text: text.into() };
            self.offer.take_if(|(offer, _)| *offer != Offer::Replaced);
        }
    }

    /// Puts another program in the editor, and the one that was there on offer.
    pub fn replace(&mut self, source: SourceFile, offer: Offer) {
        // A file that is unchanged is still on disk, and what is on offer may be nowhere else.
        let is_on_disk = !self.source.name.is_empty() && matches!(self.offer, Some((Offer::Replaced, _)));
        if !self.is_blank() && self.source.text != source.text && !(is_on_disk && offer == Offer::Replaced) {
            self.offer = Some((offer, self.source.clone()));
        }
        self.offer.take_if(|(offer, _)| *offer == Offer::OtherProblem);
        self.source = source;
    }

    pub fn take_offer(&mut self) {
        if let Some((_, source)) = self.offer.take() {
            self.replace(source, Offer::Replaced);
        }
    }
}
