//! The program's kernels, which are thus tested as the release build compiles them too.

use gridlex::Engine;

use crate::Folder;
use crate::each_kernel::test_each_kernel;

test_each_kernel!(a_batch_matches_the_walk);

/// Both sizes that the sweep takes, and one that only a kernel does.
fn a_batch_matches_the_walk(engines: &[Engine]) {
    let folder = Folder::new();
    for (size, count) in [("4x4", 1000), ("5x5", 500), ("7x7", 20)] {
        let boards = folder.run(&format!("generate --seed 1 --size {size} --count {count}")).out;
        folder.write("boards.txt", boards);
        let solve = |engine: Engine| {
            folder.run(&format!("solve --batch boards.txt -d en-common --engine {engine}")).out
        };
        let wanted = solve(Engine::Walk);
        assert!(wanted.len() > 100 * count);
        for &engine in engines {
            assert!(solve(engine) == wanted, "{engine} {size}");
        }
    }
}
