//! The source keeps to the structure that `docs/architecture.md` describes.

use crate::support::{printed, project, source};
use assert_cmd::Command;
use regex_lite::Regex;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

type Module = Vec<String>;
/// For each module, those of its siblings that it or its parts import.
type Graph = BTreeMap<Module, BTreeSet<Module>>;

const CORE: &str = "grader/core/src";
const HOST: &str = "grader/src";

/// Each module's code, without its comments and tests.
fn modules(folder: &Path, parent: &[String]) -> Vec<(Module, String)> {
    let mut found = Vec::new();
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let is_parent = ["mod", "lib", "main"].contains(&name.as_str());
        let module = [parent, (!is_parent).then_some(name.clone()).as_slice()].concat();
        if name != "tests" && path.is_dir() {
            found.extend(modules(&path, &module));
        } else if name != "tests" && path.extension().is_some_and(|ending| ending == "rs") {
            let text = std::fs::read_to_string(&path).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
            let code: Vec<_> = code.filter(|line| !line.trim_start().starts_with("//")).collect();
            found.push((module, code.join("\n")));
        }
    }
    found
}

fn graph(root: &str) -> Graph {
    let modules = modules(&project(root), &[]);
    let path = Regex::new(r"\b(crate|super)((?:::\w+)*)(?:::\{([^}]*)\})?").unwrap();
    let mut graph = Graph::new();
    for (module, code) in &modules {
        for found in path.captures_iter(code) {
            let items = found.get(3).map_or("", |items| items.as_str());
            for item in items.split(',') {
                let mut target = if &found[1] == "crate" { Vec::new() } else { module.clone() };
                for part in
                    found[1].split("::").chain(found[2].split("::")).chain(item.trim().split("::"))
                {
                    match part {
                        "super" => drop(target.pop()),
                        "crate" | "" => {}
                        name => target.push(name.to_owned()),
                    }
                }
                let shared = module.iter().zip(&target).take_while(|(a, b)| a == b).count();
                let (Some(from), Some(to)) = (module.get(..=shared), target.get(..=shared)) else {
                    continue;
                };
                if modules.iter().any(|(known, _)| known == to) {
                    graph.entry(from.to_vec()).or_default().insert(to.to_vec());
                }
            }
        }
    }
    graph
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    for root in [CORE, HOST] {
        let mut left = graph(root);
        assert!(left.len() > 20);
        // What imports nothing that is left, or is imported by nothing, is on no circle.
        loop {
            let before = left.clone();
            left.retain(|module, imports| {
                imports.iter().any(|it| before.contains_key(it))
                    && before.values().any(|others| others.contains(module))
            });
            if left.len() == before.len() {
                break;
            }
        }
        assert!(left.is_empty(), "{root}: {left:?}");
    }
}

#[test]
fn the_manual_shows_the_cores_true_graph() {
    let mut diagram = String::new();
    for (module, imports) in graph(CORE).into_iter().filter(|(module, _)| module.len() == 1) {
        let imports: Vec<_> = imports.into_iter().flatten().collect();
        diagram += &format!("{:12} -> {}\n", module[0], imports.join(" "));
    }
    assert!(
        source("docs/architecture.md").contains(&format!("```text\n{diagram}```")),
        "\n{diagram}"
    );
}

fn modules_with(root: &str, pattern: &str) -> Vec<String> {
    let pattern = Regex::new(pattern).unwrap();
    let found = modules(&project(root), &[]).into_iter().filter(|(_, code)| pattern.is_match(code));
    found.map(|(module, _)| module.join("::")).collect()
}

#[test]
fn only_the_games_folder_asks_which_game_it_is() {
    let asks = r"\bGame::[A-Z][a-z]|has_one_row|shares_marks";
    assert_eq!([modules_with(CORE, asks), modules_with(HOST, asks)].concat(), ["games"]);
}

/// These all compile for WebAssembly, and fail only when they run.
#[test]
fn the_core_knows_no_process_thread_clock_or_file() {
    let of_the_system = r"std::(process|thread|fs|env|net)\b|\bInstant\b|\bSystemTime\b";
    assert_eq!(modules_with(CORE, of_the_system), [""; 0]);
    assert!(!modules_with(HOST, of_the_system).is_empty());
}

/// `cargo install` refuses a package with a program that another has installed, even a program
/// behind a feature that is off.
#[test]
fn each_program_comes_from_one_package() {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["metadata", "--no-deps", "--format-version", "1"]).current_dir(project("."));
    let metadata: serde_json::Value = serde_json::from_str(&printed(&mut cargo)).unwrap();
    let packages = metadata["packages"].as_array().unwrap().iter();
    let targets = packages.flat_map(|package| package["targets"].as_array().unwrap());
    let programs = targets.filter(|target| target["kind"][0] == "bin");
    let mut names: Vec<_> = programs.map(|target| target["name"].as_str().unwrap()).collect();
    names.sort_unstable();
    assert_eq!(names, ["grader", "piskvorky"]);
}
