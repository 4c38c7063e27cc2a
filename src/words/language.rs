//! The languages that cubec comes with.

use std::sync::OnceLock;

use unic_langid::LanguageIdentifier;

use super::Words;
use crate::wording::list;

#[derive(Clone, Copy)]
pub struct Language {
    pub code: &'static str,
    /// What people write for its code.
    names: &'static str,
    pub(super) messages: &'static str,
}

impl Language {
    pub const ALL: [Self; 6] = [
        Self { code: "en", names: "english eng uk us", messages: include_str!("en.ftl") },
        Self { code: "ko", names: "korean kor kr 한국어", messages: include_str!("ko.ftl") },
        Self { code: "ja", names: "japanese jpn jp 日本語", messages: include_str!("ja.ftl") },
        Self { code: "zh", names: "chinese zho cn 中文", messages: include_str!("zh.ftl") },
        Self { code: "de", names: "german deutsch deu ger", messages: include_str!("de.ftl") },
        Self {
            code: "es", names: "spanish español espanol spa", messages: include_str!("es.ftl")
        },
    ];

    /// A code may name a region, as `es-MX` does.
    pub fn of(code: &str) -> Option<Self> {
        let wanted: LanguageIdentifier = code.parse().ok()?;
        // The Chinese here has the simplified characters, which these places do not use.
        let is_traditional = wanted.language == "zh"
            && wanted.script.is_none()
            && wanted.region.is_some_and(|region| ["TW", "HK", "MO"].contains(&region.as_str()));
        if is_traditional || wanted.script.is_some_and(|script| script != "Hans") {
            return None;
        }
        Self::ALL.into_iter().find(|language| wanted.language == language.code)
    }

    pub fn meant_by(word: &str) -> Option<Self> {
        let is_named =
            |language: &Self| language.names.split(' ').any(|name| name.eq_ignore_ascii_case(word));
        Self::ALL.into_iter().find(is_named)
    }

    /// All of them, for a message.
    pub fn codes() -> String {
        list(Self::ALL.map(|language| format!("`{}`", language.code)), "and")
    }

    pub fn words(self) -> &'static Words {
        static WORDS: [OnceLock<Words>; Language::ALL.len()] = [const { OnceLock::new() }; _];
        let index = Self::ALL.iter().position(|language| language.code == self.code).unwrap_or(0);
        WORDS[index]
            .get_or_init(|| Words::new(self.code.parse().unwrap_or_default(), &[self.messages]))
    }
}
