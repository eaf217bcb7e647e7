//! Colours the lines of a source file.

use maud::{Markup, html};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{OnceLock, mpsc};
use std::time::Duration;
use tree_sitter_highlight::{HighlightConfiguration, HighlightEvent, Highlighter};

/// The kinds of token that the pages have a colour for.
const COLOURED: [&str; 5] = ["comment", "string", "keyword", "number", "constant.builtin"];
/// A file that takes longer, as thousands of open brackets do, is shown plain.
const PATIENCE: Duration = Duration::from_secs(1);

/// One for each of `lines`.
pub fn lines(file_name: &str, lines: &[String]) -> Vec<Markup> {
    let text = lines.join("\n");
    let events = grammar(file_name).and_then(|grammar| events(grammar, &text));
    let whole = || vec![HighlightEvent::Source { start: 0, end: text.len() }];
    let (mut coloured, mut kinds) = (vec![html! {}], Vec::new());
    for event in events.unwrap_or_else(whole) {
        match event {
            HighlightEvent::HighlightStart(kind) => kinds.push(COLOURED[kind.0].replace('.', "-")),
            HighlightEvent::HighlightEnd => drop(kinds.pop()),
            HighlightEvent::Source { start, end } => {
                for (index, part) in
                    text.get(start..end).unwrap_or_default().split('\n').enumerate()
                {
                    coloured.extend((index > 0).then(|| html! {}));
                    let part = html! { @if let Some(kind) = kinds.last() { span class=(kind) { (part) } } @else { (part) } };
                    coloured.last_mut().expect("there is a first line").0 += &part.0;
                }
            }
        }
    }
    coloured.resize(lines.len(), html! {});
    coloured
}

fn events(grammar: &HighlightConfiguration, text: &str) -> Option<Vec<HighlightEvent>> {
    let (is_cancelled, (done, waiting)) = (&AtomicUsize::new(0), mpsc::channel::<()>());
    std::thread::scope(|threads| {
        threads.spawn(move || {
            waiting.recv_timeout(PATIENCE).ok();
            is_cancelled.store(1, Ordering::Relaxed);
        });
        let _ends_the_wait = done;
        let mut highlighter = Highlighter::new();
        let events =
            highlighter.highlight(grammar, text.as_bytes(), None, Some(is_cancelled), |_| None);
        events.ok()?.collect::<Result<_, _>>().ok()
    })
}

fn grammar(file_name: &str) -> Option<&'static HighlightConfiguration> {
    static LOADED: [OnceLock<Option<HighlightConfiguration>>; 5] = [const { OnceLock::new() }; 5];
    let (slot, language, query) = match file_name.rsplit_once('.')?.1 {
        "py" => (0, tree_sitter_python::LANGUAGE, tree_sitter_python::HIGHLIGHTS_QUERY),
        "java" => (1, tree_sitter_java::LANGUAGE, tree_sitter_java::HIGHLIGHTS_QUERY),
        "js" | "mjs" => {
            (2, tree_sitter_javascript::LANGUAGE, tree_sitter_javascript::HIGHLIGHT_QUERY)
        }
        "rs" => (3, tree_sitter_rust::LANGUAGE, tree_sitter_rust::HIGHLIGHTS_QUERY),
        // The other languages write comments, strings and numbers as C does.
        _ => (4, tree_sitter_c::LANGUAGE, tree_sitter_c::HIGHLIGHT_QUERY),
    };
    let load = || {
        let mut grammar = HighlightConfiguration::new(language.into(), "", query, "", "").ok()?;
        grammar.configure(&COLOURED);
        Some(grammar)
    };
    LOADED[slot].get_or_init(load).as_ref()
}

#[cfg(test)]
mod tests {
    #[test]
    fn colours_each_language_and_keeps_its_text() {
        for (name, comment) in
            [("a.py", "#"), ("a.java", "//"), ("a.js", "//"), ("a.rs", "//"), ("a.cpp", "//")]
        {
            let lines = super::lines(name, &[format!("{comment} <ž>"), String::new(), "x".into()]);
            assert_eq!(lines[0].0, format!("<span class=\"comment\">{comment} &lt;ž&gt;</span>"));
            assert_eq!([&lines[1].0, &lines[2].0], ["", "x"], "{name}");
        }
    }
}
