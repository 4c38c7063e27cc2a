use super::Fonts;
use crate::draw::SVG_SETTINGS;
use crate::words::Language;

fn picture_of(text: &str) -> String {
    let text = text.replace(['<', '&'], "");
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" {SVG_SETTINGS}>
        <text>{text}</text><text font-weight="bold">{text}</text></svg>"#
    )
}

#[test]
fn the_bundled_fonts_have_every_character_of_every_message() {
    for Language { code, .. } in Language::ALL {
        let path = format!("{}/src/words/{code}.ftl", env!("CARGO_MANIFEST_DIR"));
        let (fonts, messages) = (Fonts::new(code), std::fs::read_to_string(path).unwrap());
        let lines = messages.lines().filter(|line| !line.starts_with('#'));
        let characters = std::collections::BTreeSet::from_iter(lines.flat_map(str::chars));
        assert!(characters.len() > 40, "{code}");
        if let Err(fault) = fonts.set_in_bundled(&picture_of(&String::from_iter(characters))) {
            panic!("run src/cli/png/fonts/make, since in {code} {fault}");
        }
    }
}

#[test]
fn a_character_that_they_lack_is_named() {
    let fault = Fonts::new("en").set_in_bundled(&picture_of("a龘b")).unwrap_err();
    assert!(fault.to_string().contains("`龘` (U+9F98)"), "{fault}");
}
