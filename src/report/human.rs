//! The one wrapper around ariadne.
//!
//! ariadne indexes all the text that it gets, so it gets only an excerpt. It then numbers the excerpt's lines
//! from 1. A cache can only hand it a `Source`, whose one offset cannot skip the lines between two notes, so the true
//! numbers are put into its margin afterwards.

use anstream::adapter::strip_str;
use anstyle::{AnsiColor, Style};
use ariadne::{Color, Config, Label, Report, ReportKind};

use super::excerpt::Excerpt;
use crate::diagnostic::{Note, Severity};
use crate::source::{Position, Source, visible};

/// Notes on one file.
pub struct Quoted<'a> {
    pub source: &'a Source,
    pub primary: &'a Note,
    pub related: &'a [Note],
}

/// Draws a report in colour; the stream that it is written to takes the colour out if it must.
pub fn draw(
    heading: &str,
    severity: Severity,
    message: &str,
    files: &[Quoted<'_>],
    help: Option<&str>,
) -> String {
    let (heading_colour, colour) = match severity {
        Severity::Error => (AnsiColor::Red, Color::Red),
        Severity::Warning => (AnsiColor::Yellow, Color::Yellow),
    };
    let mut report =
        Report::build(ReportKind::Error, (0, 0..0)).with_config(Config::new().with_tab_width(1));
    let mut excerpts = Vec::new();
    let mut order = 0;
    for (file, quoted) in files.iter().enumerate() {
        let notes: Vec<&Note> = std::iter::once(quoted.primary).chain(quoted.related).collect();
        let excerpt = Excerpt::new(quoted.source, &notes);
        // Down the file, and from right to left within a line, so that no arrows cross.
        let mut sorted: Vec<usize> = (0..notes.len()).collect();
        sorted.sort_by_key(|&index| {
            (quoted.source.line_at(notes[index].span.start()).index, !excerpt.ranges[index].start)
        });
        for index in sorted {
            let colour = if (file, index) == (0, 0) { colour } else { Color::Cyan };
            let label = Label::new((file, excerpt.ranges[index].clone())).with_color(colour);
            report.add_label(label.with_message(&notes[index].text).with_order(order));
            order += 1;
        }
        excerpts.push(excerpt);
    }
    report.with_helps(help);
    let mut drawn = Vec::new();
    // Writing to memory cannot fail.
    let texts = ariadne::sources(excerpts.iter().map(|each| each.text.as_str()).enumerate());
    let _ = report.finish().write(texts, &mut drawn);
    let body = renumber(&String::from_utf8_lossy(&drawn), files, &excerpts);
    let bold = Style::new().bold();
    let loud = heading_colour.on_default().bold();
    format!("{loud}{heading}{loud:#}{bold}: {message}{bold:#}\n{body}")
}

/// Drops ariadne's headline, and puts the true places into its file headers and margin.
fn renumber(drawn: &str, files: &[Quoted<'_>], excerpts: &[Excerpt]) -> String {
    let margin_style = anstyle::Ansi256Color(246).on_default();
    let highest = excerpts.iter().flat_map(|excerpt| &excerpt.numbers).max();
    let width = highest.map_or(1, |number| number.to_string().len());
    let mut remaining = files.iter().zip(excerpts);
    let mut numbers: &[usize] = &[];
    let mut out = String::new();
    for row in drawn.lines().skip(1) {
        let plain = strip_str(row).to_string();
        let Some((at, bar)) = plain.char_indices().find(|(_, c)| "│╭├╯".contains(*c))
        else {
            continue;
        };
        let drawn_number = plain[..at].trim().parse::<usize>().ok();
        let number = drawn_number.and_then(|number| numbers.get(number.checked_sub(1)?));
        let mut margin =
            format!(" {:>width$} {bar}", number.map_or(String::new(), usize::to_string));
        let mut rest = row.split_once(bar).map_or("", |(_, rest)| rest).to_owned();
        if bar == '╯' {
            margin = margin.replace(' ', "─");
        } else if bar != '│'
            && let Some((quoted, excerpt)) = remaining.next()
        {
            numbers = &excerpt.numbers;
            let Position { line, column } = quoted.source.position(quoted.primary.span.start());
            margin += "─[";
            let name = visible(&quoted.source.name);
            rest = format!(" {name}:{line}:{column} {margin_style}]{margin_style:#}");
        }
        out += format!("{margin_style}{margin}{margin_style:#}{rest}").trim_end();
        out.push('\n');
    }
    out
}
