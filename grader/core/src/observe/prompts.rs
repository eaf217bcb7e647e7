//! What a program waits for, where its words say so in one of the commoner languages.

use crate::letters::fold;
use crate::record::Screen;
use regex_lite::Regex;
use std::sync::LazyLock;

/// The request must open its clause, unlike in "type a column and press Enter".
static PAUSE: LazyLock<Regex> = LazyLock::new(|| {
    let opening = r"(^|[.,!:;(\[<>*=-]\s*|pokracov\w+\s+|please\s+|bitte\s+)";
    let press = r"(press\w*|hit|push|tap|stisk\w*|zmack\w*|stlac\w*|drue?ck\w*|presion\w+|puls\w+|appuy\w+|premi|aperte|nacisnij|wcisnij)";
    let key = r"(enter|return|key|klaves\w*|\w*taste|intro|entree|invio)";
    let to_go_on = r"((to|pro|pre|zum|para|pour) (contin|go on|pokrac|fortfahr)|drue?cken)";
    let pattern = format!(
        r"{opening}({press}\s+(\S+\s+){{0,2}}?\W?{key}\b|{key}\W*\s+{to_go_on}|weiter mit {key}|pokrac\w+ enterem)"
    );
    Regex::new(&pattern).expect("it is a pattern")
});

/// In "Column (press Enter to quit)" and "Press a key (1-9)", Enter is not all that is wanted.
static IS_A_CHOICE: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"\d\W+\d|quit|exit|default|skip|\bor\b|nebo|alebo|oder|konec|koniec|ukonc|beend|vychoz|standard";
    Regex::new(pattern).expect("it is a pattern")
});

static REMATCH: LazyLock<Regex> = LazyLock::new(|| {
    let again = r"play again|rematch|another (game|round|one|go)|one more|new game|replay|restart|hrat znov|hrat este|jeste jedn|este raz|dalsi hr|dalsiu hr|nov\w+ hr|odvet|nochmal|noch ein|revanche";
    let yes_or_no =
        r"\b(y|yes|a|ano|j|ja|s|si|sim|o|oui|t|tak)\W*(/|or)\W*(n|no|ne|nie|nein|nao|non)\b";
    Regex::new(&format!("{again}|{yes_or_no}")).expect("it is a pattern")
});

fn ends_with(screen: &Screen, pattern: &Regex) -> bool {
    screen.lines.last().is_some_and(|line| pattern.is_match(fold(&line.text).trim()))
}

/// Whether it only waits for Enter.
pub fn is_pause(screen: &Screen) -> bool {
    ends_with(screen, &PAUSE) && !ends_with(screen, &IS_A_CHOICE)
}

/// Whether it offers another game, or asks for a yes or no. Neither is a way to ask for a move.
pub fn offers_rematch(screen: &Screen) -> bool {
    ends_with(screen, &REMATCH)
}
