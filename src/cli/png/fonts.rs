//! The fonts of a PNG. Those in `fonts/` hold all that `gen` and the messages write, and the machine's own do the rest.

use std::error::Error;
use std::sync::{Arc, OnceLock};

use resvg::usvg::fontdb::{Database, FaceInfo, Source, Stretch, Style, Weight};
use resvg::usvg::{Group, Node, Options, Text, Tree};

use crate::source::quote;
use crate::wording::spaced;

const LATIN: [&[u8]; 2] = [include_bytes!("fonts/regular.ttf"), include_bytes!("fonts/bold.ttf")];

/// A language that shapes Chinese characters in its own way.
struct Script {
    language: &'static str,
    font: &'static [u8],
    /// Parts of the names of the fonts that are made for it.
    families: [&'static str; 3],
}

const SCRIPTS: [Script; 3] = [
    Script {
        language: "ko",
        font: include_bytes!("fonts/ko.otf"),
        families: [" KR", "Malgun", "Gothic Neo"],
    },
    Script {
        language: "ja",
        font: include_bytes!("fonts/ja.otf"),
        families: [" JP", "Yu Gothic", "Hiragino Sans"],
    },
    Script {
        language: "zh",
        font: include_bytes!("fonts/zh.otf"),
        families: [" SC", "YaHei", "Heiti"],
    },
];

pub struct Fonts {
    script: Option<&'static Script>,
    bundled: Options<'static>,
    /// The machine's, and then the bundled ones. They take a while to find.
    all: OnceLock<Options<'static>>,
}

impl Fonts {
    pub fn new(language: &str) -> Self {
        let script = SCRIPTS.iter().find(|script| script.language == language);
        Self { script, bundled: with_bundled(Database::new(), script), all: OnceLock::new() }
    }

    /// Sets a picture's text. If the bundled fonts will do it has only those, and so is the same on every machine.
    pub fn set(&self, svg: &str) -> Result<Tree, Box<dyn Error>> {
        self.set_in_bundled(svg).or_else(|_| {
            set_in(svg, self.all.get_or_init(|| with_bundled(installed(self.script), self.script)))
        })
    }

    pub fn set_in_bundled(&self, svg: &str) -> Result<Tree, Box<dyn Error>> {
        set_in(svg, &self.bundled)
    }
}

fn set_in(svg: &str, fonts: &Options) -> Result<Tree, Box<dyn Error>> {
    let tree = Tree::from_str(svg, fonts)?;
    let Some(text) = find(tree.root(), undrawn) else { return Ok(tree) };
    let codes = spaced(text.chars().map(|each| format!("U+{:04X}", u32::from(each))));
    Err(format!(
        "no font on this machine has an outline for {} ({codes}); install one that has, or use `--format svg`",
        quote(&text)
    )
    .into())
}

/// The first thing that `look` finds in any node under a group.
fn find<T>(group: &Group, look: fn(&Node) -> Option<T>) -> Option<T> {
    group.children().iter().find_map(|node| match node {
        Node::Group(inner) => find(inner, look),
        other => look(other),
    })
}

/// What would be left as an empty box or a blank.
fn undrawn(node: &Node) -> Option<String> {
    let Node::Text(text) = node else { return None };
    let mut glyphs = text.layouted().iter().flat_map(|span| &span.positioned_glyphs);
    let missing = glyphs.find(|glyph| glyph.id.0 == 0).map(|glyph| glyph.text.clone());
    missing.or_else(|| has_bitmap(text).then(|| text.chunks().iter().map(|it| it.text()).collect()))
}

/// Some fonts of emoji hold bitmaps, and resvg is built without its decoders.
fn has_bitmap(text: &Text) -> bool {
    find(text.flattened(), |node| matches!(node, Node::Image(_)).then_some(())).is_some()
}

fn with_bundled(mut fonts: Database, script: Option<&Script>) -> Options<'static> {
    for font in LATIN.into_iter().chain(script.map(|script| script.font)) {
        fonts.load_font_source(Source::Binary(Arc::new(font)));
    }
    Options { fontdb: Arc::new(fonts), ..Options::default() }
}

/// The most fitting are first, since resvg takes the first font that has a character.
fn installed(script: Option<&Script>) -> Database {
    let mut found = Database::new();
    found.load_system_fonts();
    let is_named =
        |face: &FaceInfo, part: &str| face.families.iter().any(|(name, _)| name.contains(part));
    // This one, on a Mac, has a box for every character.
    let mut faces = Vec::from_iter(found.faces().filter(|face| !is_named(face, "LastResort")));
    faces.sort_by_cached_key(|face| {
        let faults = [
            is_named(face, "Color Emoji"),
            face.style != Style::Normal || face.stretch != Stretch::Normal,
            script.is_some_and(|script| !script.families.iter().any(|part| is_named(face, part))),
            face.monospaced || is_named(face, "Serif"),
            !is_named(face, "Sans"),
        ];
        (faults, face.weight.0.abs_diff(Weight::NORMAL.0), face.post_script_name.clone())
    });
    let mut sorted = Database::new();
    for face in faces {
        sorted.push_face_info(face.clone());
    }
    sorted
}
