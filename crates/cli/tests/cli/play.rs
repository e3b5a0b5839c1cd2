//! `puri play`, in a real pseudo-terminal.

use crate::support::refusal;

#[test]
fn without_a_terminal_it_points_to_explain() {
    assert!(refusal(&["play", "hanoi"], "3").contains("puri explain"));
}

#[cfg(unix)]
mod in_a_terminal {
    use std::fs::File;
    use std::io::{self, Read, Write};
    use std::os::fd::{AsRawFd, FromRawFd};
    use std::os::unix::process::{CommandExt, ExitStatusExt};
    use std::process::{Child, Command, ExitStatus, Stdio};
    use std::ptr::null_mut;
    use std::time::{Duration, Instant};

    use crate::support::puri;

    /// Only a failing test waits this long.
    const PATIENCE: Duration = Duration::from_secs(60);
    const RIGHT: &str = "\x1b[C";
    const LEFT: &str = "\x1b[D";

    struct Terminal {
        master: File,
        slave: File,
        child: Child,
        screen: vt100::Parser,
    }

    fn size(rows: u16, columns: u16) -> libc::winsize {
        libc::winsize { ws_row: rows, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 }
    }

    impl Terminal {
        /// Runs the command at 80 × 24. With `piped`, that is its standard input.
        fn start(command: &mut Command, piped: Option<&str>) -> Self {
            let (mut master, mut slave, mut size) = (0, 0, size(24, 80));
            // SAFETY: the pointers are valid or null, and the new descriptors belong to nothing else.
            let ends = unsafe {
                assert_eq!(libc::openpty(&mut master, &mut slave, null_mut(), null_mut(), &raw mut size), 0);
                [master, slave].map(|end| File::from_raw_fd(end))
            };
            // The copies are closed on exec.
            let [master, slave] = ends.map(|end| end.try_clone().unwrap());
            let stream = || Stdio::from(slave.try_clone().unwrap());
            command.env("TERM", "xterm-256color").stdout(stream()).stderr(stream());
            command.stdin(if piped.is_some() { Stdio::piped() } else { stream() });
            // SAFETY: `setsid` and `ioctl` may be called between fork and exec.
            unsafe {
                command.pre_exec(|| {
                    match libc::setsid() >= 0 && libc::ioctl(1, libc::TIOCSCTTY as _, 0) == 0 {
                        true => Ok(()),
                        false => Err(io::Error::last_os_error()),
                    }
                });
            }
            let mut child = command.spawn().unwrap();
            if let Some(input) = piped {
                child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
            }
            Self { master, slave, child, screen: vt100::Parser::new(24, 80, 0) }
        }

        fn wait_until(&mut self, what: &str, mut holds: impl FnMut(&mut Self) -> bool) {
            let (deadline, mut bytes) = (Instant::now() + PATIENCE, [0; 1 << 14]);
            while !holds(self) {
                assert!(Instant::now() < deadline, "no {what:?} on\n{}", self.screen.screen().contents());
                let mut wanted =
                    libc::pollfd { fd: self.master.as_raw_fd(), events: libc::POLLIN, revents: 0 };
                // SAFETY: the pointer is to one valid `pollfd`.
                if unsafe { libc::poll(&mut wanted, 1, 20) } > 0 {
                    let length = self.master.read(&mut bytes).unwrap_or(0);
                    self.screen.process(&bytes[..length]);
                }
            }
        }

        fn press(&mut self, keys: &str, expected: &str) {
            self.master.write_all(keys.as_bytes()).unwrap();
            self.wait_until(expected, |terminal| terminal.screen.screen().contents().contains(expected));
        }

        fn resize(&mut self, rows: u16, columns: u16) {
            self.screen.screen_mut().set_size(rows, columns);
            // SAFETY: this request reads one `winsize`.
            let result =
                unsafe { libc::ioctl(self.master.as_raw_fd(), libc::TIOCSWINSZ, &size(rows, columns)) };
            assert_eq!(result, 0);
        }

        fn echoes(&self) -> bool {
            // SAFETY: all zeros is a valid `termios`, which the call then fills.
            unsafe {
                let mut settings: libc::termios = std::mem::zeroed();
                assert_eq!(libc::tcgetattr(self.slave.as_raw_fd(), &mut settings), 0);
                settings.c_lflag & libc::ECHO != 0 && settings.c_lflag & libc::ICANON != 0
            }
        }

        fn ends_restored(&mut self) -> ExitStatus {
            self.wait_until("exit", |terminal| terminal.child.try_wait().unwrap().is_some());
            self.wait_until("restored screen", |terminal| {
                !terminal.screen.screen().alternate_screen() && !terminal.screen.screen().hide_cursor()
            });
            assert!(self.echoes());
            self.child.wait().unwrap()
        }
    }

    impl Drop for Terminal {
        fn drop(&mut self) {
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }

    #[test]
    fn keys_step_seek_and_play() {
        let mut terminal = Terminal::start(&mut puri(&["play", "hanoi"]), None);
        terminal.press("", "Step 0 of 22");
        assert!(terminal.screen.screen().alternate_screen() && !terminal.echoes());
        terminal.press(&RIGHT.repeat(4), "disk 1 goes straight from peg 1 to peg 3");
        terminal.press("", "> 3 ");
        terminal.press(&LEFT.repeat(2), "Step 2 of 22");
        terminal.press("f", "hanoi(2, 1, 3, 2) is done");
        terminal.press("\x1b[B", "Step 11 of 22 · move 4 of 7");
        terminal.press("?", "The rules");
        terminal.press("?+++++ ", "Finished: every disk is on peg 3");
        terminal.press("q", "");
        assert!(terminal.ends_restored().success());
    }

    #[test]
    fn any_move_of_a_piped_64_disk_tower_can_be_typed() {
        let mut terminal = Terminal::start(&mut puri(&["play", "hanoi"]), Some("64"));
        terminal.press("", "Step 0 of");
        terminal.press("m9223372036854775808\r", "nothing covers disk 64");
        terminal.press("\x03", "");
        assert!(terminal.ends_restored().success());
    }

    #[test]
    fn it_survives_resizing_in_korean() {
        let mut terminal = Terminal::start(&mut puri(&["play", "jump", "--lang", "ko", "--step", "2"]), None);
        terminal.press("", "단계 2 / 20");
        terminal.resize(4, 30);
        terminal.press("", "창을 더 키우거나");
        terminal.resize(40, 140);
        terminal.wait_until("keys on the last row", |terminal| {
            terminal.screen.screen().rows(0, 140).last().unwrap().contains("종료")
        });
        terminal.press(RIGHT, "단계 3 / 20");
        terminal.press("ㅂ", "");
        assert!(terminal.ends_restored().success());
    }

    #[test]
    fn a_signal_restores_the_terminal_and_still_ends_the_process() {
        for signal in [libc::SIGTERM, libc::SIGHUP, libc::SIGINT] {
            let mut terminal = Terminal::start(&mut puri(&["play", "jump"]), None);
            terminal.press("", "Step 0 of 20");
            // SAFETY: the process is our own child, which has not been waited for.
            assert_eq!(unsafe { libc::kill(terminal.child.id() as i32, signal) }, 0);
            assert_eq!(terminal.ends_restored().signal(), Some(signal));
        }
    }

    #[test]
    fn a_saved_trace_plays_to_its_first_wrong_step() {
        let mut terminal =
            Terminal::start(&mut puri(&["play", "crates/cli/tests/data/explain/version-1.jsonl"]), None);
        terminal.press("", "Step 0 of");
        terminal.press("d", "First wrong step");
    }

    #[test]
    fn a_picture_is_not_printed_on_a_terminal() {
        let mut terminal = Terminal::start(&mut puri(&["explain", "hanoi", "--format", "png"]), None);
        terminal.press("", "add -o picture.png");
        assert_eq!(terminal.ends_restored().code(), Some(2));
    }
}
