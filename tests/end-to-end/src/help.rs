//! Completions and manual pages, in the programs that read them.

use crate::harness::*;

#[test]
fn bash_completes_a_command_and_a_flag() {
    let sandbox = Sandbox::new();
    std::fs::write(sandbox.path("script"), sandbox.vkscope("completions bash").succeed().stdout).unwrap();
    for (words, expected) in [("vkscope prof", "profile\n"), ("vkscope dump --pa", "--pack\n")] {
        let complete = format!(
            ". ./script; COMP_WORDS=({words}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1)); \
             _vkscope vkscope ${{COMP_WORDS[-1]}} ${{COMP_WORDS[-2]}}; echo $COMPREPLY"
        );
        assert_eq!(sandbox.command("bash").args(["-c", &complete]).succeed().stdout, expected);
    }
}

#[test]
fn each_command_that_users_see_has_a_manual_page() {
    let sandbox = Sandbox::new();
    sandbox.vkscope("man pages").succeed();
    let pages = sandbox.files("pages");
    assert!(position_of(b"Exit codes", &pages["vkscope.1"]).is_some());
    assert!(position_of(br"\-\-pack", &pages["vkscope-dump.1"]).is_some());
    assert!(!pages.keys().any(|name| name.contains("worker")));
    sandbox.vkscope("man pages/vkscope.1").fail(2, "cannot write pages/vkscope.1");
}
