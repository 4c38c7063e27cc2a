//! The explanation of each code, read from the manual's own page.

use crate::diagnostic::Code;

const PAGE: &str = include_str!("../../docs/diagnostics.md");

pub struct Explanation {
    pub title: &'static str,
    /// Markdown: the rule, a failing example and its correction.
    pub body: &'static str,
}

pub fn explanation(code: Code) -> Option<Explanation> {
    let (_, section) = PAGE.split_once(&format!("\n### {code}: "))?;
    let end = ["\n### ", "\n## "].iter().filter_map(|heading| section.find(heading)).min();
    let (title, body) = section[..end.unwrap_or(section.len())].split_once('\n')?;
    Some(Explanation { title, body: body.trim() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_code_is_explained() {
        let missing: Vec<_> =
            Code::ALL.iter().filter(|&&code| explanation(code).is_none()).collect();
        assert_eq!(missing, [&Code::UnknownStatement; 0]);
    }
}
