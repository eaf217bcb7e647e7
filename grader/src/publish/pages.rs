//! The site's three pages. A text that a script shows later waits in a `data-` attribute.

use grader_core::messages::t;
use grader_core::site::Site;
use maud::{DOCTYPE, Markup, PreEscaped, html};
use piskvorky::assignment::{QuestionKind, WhoStarts};
use pulldown_cmark::{Event, Options, Parser};

/// The pages load only what lies beside them.
const POLICY: &str = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:";

fn page(site: &Site, name: &str, content: Markup) -> String {
    let links = [
        ("index", t!("site.handout")),
        ("play", t!("site.play.title")),
        ("check", t!("site.check.title")),
    ];
    let page = html! {
        (DOCTYPE)
        html lang=(t!("report.page.language")) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                title { (site.assignment.title) }
                link rel="icon" href="data:,";
                link rel="stylesheet" href="site.css";
            }
            body.site {
                nav {
                    @for (file, title) in links {
                        a href={ (file) ".html" } aria-current=[(file == name).then_some("page")] { (title) }
                    }
                }
                main { (content) }
                footer { a href="runtime/licences.txt" { (t!("site.licences")) } }
            }
        }
    };
    page.into_string() + "\n"
}

pub fn index(
    site: &Site,
    handout: &str,
    (path, starter): (&str, &str),
    course: Option<&str>,
) -> String {
    let as_text = |event| match event {
        Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
        other => other,
    };
    let mut body = String::new();
    pulldown_cmark::html::push_html(
        &mut body,
        Parser::new_ext(handout, Options::ENABLE_TABLES).map(as_text),
    );
    page(
        site,
        "index",
        html! {
            p.question { (t!("site.no_install")) " " a href="check.html" { (t!("site.check.title")) } " · " a href="#starter" { (t!("site.starter")) } }
            .handout { (PreEscaped(body)) }
            h2 #starter { (t!("site.starter")) }
            p {
                a href=(path) download { (path.trim_start_matches("starter/")) }
                @if let Some(course) = course { " · " a href=(course) download { (course) } }
            }
            pre tabindex="0" { (starter) }
        },
    )
}

/// Where a page's script says what is going on. Until the script runs, it says why it may not.
fn status() -> Markup {
    html! {
        p #status role="status" data-loading=(t!("site.loading")) data-failed=(t!("site.failed")) { (t!("site.needs_server")) }
    }
}

pub fn play(site: &Site) -> String {
    let assignment = &site.assignment;
    let (rules, program, has_computer) =
        (&assignment.rules, &assignment.program, assignment.seats().has_computer());
    let asks = |kinds: &[QuestionKind]| {
        assignment.dialogue.questions.iter().any(|it| kinds.contains(&it.kind))
    };
    let has_size = rules.size.is_none()
        && !asks(&[QuestionKind::Rows, QuestionKind::Cols, QuestionKind::Size]);
    let size = assignment.default_board().size();
    let sides = if size.len() == 2 {
        vec![t!("site.play.rows"), t!("site.play.columns")]
    } else {
        vec![t!("site.play.cells")]
    };
    let has_starter = has_computer
        && rules.starter == WhoStarts::Asked
        && rules.computer_may_start
        && !asks(&[QuestionKind::Starter]);
    let levels = [
        ("random", t!("report.level.random")),
        ("tactical", t!("report.level.tactical")),
        ("strong", t!("report.level.strong")),
        ("perfect", t!("report.level.perfect")),
    ];
    page(
        site,
        "play",
        html! {
            h1 { (t!("site.play.title")) }
            form #settings .controls {
                @for (side, usual) in sides.iter().zip(size).filter(|_| has_size) {
                    label { (side) " " input name="size" type="number" min=(rules.min_size) max=(rules.max_size) value=(usual) required; }
                }
                @if has_starter {
                    label {
                        (t!("site.play.starter")) " "
                        select name="starter" {
                            option value=(program.human_starts) { (t!("site.play.human")) }
                            option value=(program.computer_starts) { (t!("site.play.computer")) }
                            @if rules.random_starter { option value=(program.random_starts) { (t!("site.play.chance")) } }
                        }
                    }
                }
                label hidden[!has_computer] {
                    (t!("site.play.level")) " "
                    select name="level" { @for (level, name) in levels { option value=(level) selected[level == "tactical"] { (name) } } }
                }
                label { (t!("site.play.seed")) " " input name="seed" inputmode="numeric" pattern="[0-9]{1,19}" size="8"; }
                button { (t!("site.play.new")) }
            }
            (status())
            .columns {
                .game { .scrolls { table #board .board data-seed=(t!("site.play.seed")) {} } }
                div {
                    pre #transcript .transcript tabindex="0" role="log" aria-label=(t!("site.play.transcript")) {}
                    form #typing .controls {
                        label { (t!("site.play.type")) " " input name="line" autocomplete="off" autocapitalize="off" maxlength="4000"; }
                        button { (t!("site.play.send")) }
                    }
                }
            }
            script type="module" src="play.js" {}
        },
    )
}

pub fn check(site: &Site) -> String {
    page(
        site,
        "check",
        html! {
            h1 { (t!("site.check.title")) }
            p { (t!("site.check.private")) " " b { (t!("site.check.not_final")) } }
            #drop {
                label { (t!("site.check.choose")) br; input #files type="file" accept=".py" multiple; }
                label #which hidden { br; (t!("site.check.which")) " " select {} }
            }
            details {
                summary { (t!("site.check.paste")) }
                form #pasted {
                    textarea name="code" rows="12" spellcheck="false" autocapitalize="off" aria-label=(t!("site.check.paste")) required {}
                    button { (t!("site.check.start")) }
                }
            }
            (status())
            p #running .controls hidden
                data-games=(t!("site.check.games")) data-stopped=(t!("site.check.stopped")) data-done=(t!("site.check.done"))
                data-stuck=(t!("site.check.stuck")) data-lacks=(t!("site.check.lacks")) data-refused=(t!("site.check.refused")) {
                progress {}
                button #stop { (t!("site.check.stop")) }
            }
            section #report tabindex="-1" {}
            p { a #json download="result.json" hidden { "result.json" } }
            script src="games.js" {}
            script type="module" src="check.js" {}
        },
    )
}
