//! Times the crate beside the loops that its user would otherwise write. `npm run bench -- native`
//! runs this, and makes a table of the lines of JSON that it prints.

#[cfg(not(target_family = "wasm"))]
mod peers;
#[cfg(not(target_family = "wasm"))]
mod works;

fn main() {
    #[cfg(not(target_family = "wasm"))]
    works::race_all();
}
