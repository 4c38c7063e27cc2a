use super::{Language, Words};

#[test]
fn each_language_has_every_message_with_its_variables() {
    for language in Language::ALL {
        // Under a code that cubec lacks, no other file fills in.
        let fault = Words::with_file("fr", language.messages).err();
        assert_eq!(fault, None, "{}", language.code);
    }
}

#[test]
fn a_code_may_name_a_region_but_no_other_script() {
    let code = |wanted| Language::of(wanted).map(|language| language.code);
    assert_eq!(
        ["KO", "es-MX", "zh_CN", "zh-Hans-HK"].map(code),
        ["ko", "es", "zh", "zh"].map(Some)
    );
    assert_eq!(["zh-TW", "zh-Hant", "ja-Latn", "kr", "한국어", ""].map(code), [None; 6]);
}
