//! A child process that cannot outlive us.

use std::io;
use std::process::{Child, Command};

/// Dropping this kills the process and, on Unix, all that it has started.
pub struct Process {
    pub child: Child,
    _keeper: Keeper,
}

impl Process {
    pub fn spawn(command: &mut Command) -> io::Result<Process> {
        let keeper = Keeper::over(command)?;
        Ok(Process { child: command.spawn()?, _keeper: keeper })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// A shell that leads a new process group, and kills that group when its input ends.
///
/// We alone hold the other end of that input, and the system closes it however we die. No signal
/// handler could do as much, since none runs on `kill -9`.
#[cfg(unix)]
struct Keeper(Child);

#[cfg(unix)]
impl Keeper {
    fn over(command: &mut Command) -> io::Result<Keeper> {
        use std::os::unix::process::CommandExt;
        use std::process::Stdio;

        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", "trap '' HUP INT TERM; read _; kill -s KILL 0"]).process_group(0);
        let shell =
            shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
        command.process_group(shell.id().cast_signed());
        Ok(Keeper(shell))
    }
}

#[cfg(unix)]
impl Drop for Keeper {
    fn drop(&mut self) {
        // Waiting closes its input first.
        let _ = self.0.wait();
    }
}

/// Elsewhere, an engine whose host is killed sees only the end of its input.
#[cfg(not(unix))]
struct Keeper;

#[cfg(not(unix))]
impl Keeper {
    fn over(_command: &mut Command) -> io::Result<Keeper> {
        Ok(Keeper)
    }
}
