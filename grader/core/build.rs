fn main() {
    // Cargo does not notice new files in an embedded folder by itself.
    println!("cargo::rerun-if-changed=locales");
}
