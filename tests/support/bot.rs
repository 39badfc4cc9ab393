//! A process that a test has started.

use std::fs;
use std::io::{self, Seek, Write};
use std::process::{Child, Command, ExitStatus};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tempfile::NamedTempFile;
use tokio::time::{sleep, timeout};

use super::PATIENCE;

/// How often to look at a process's status or output, which ring no bell.
const POLL: Duration = Duration::from_millis(10);

/// A running or finished process. Its stage keeps it, so a test need not.
#[derive(Clone)]
pub struct Bot(Arc<Process>);

struct Process {
    child: Mutex<Child>,
    // Files rather than pipes: they never fill up, and nothing has to drain them.
    stdout: NamedTempFile,
    stderr: NamedTempFile,
}

impl Bot {
    pub(super) fn spawn(command: &mut Command, input: &[u8]) -> io::Result<Self> {
        let mut stdin = tempfile::tempfile()?;
        stdin.write_all(input)?;
        stdin.rewind()?;
        let (stdout, stderr) = (NamedTempFile::new()?, NamedTempFile::new()?);
        let child =
            command.stdin(stdin).stdout(stdout.reopen()?).stderr(stderr.reopen()?).spawn()?;
        Ok(Self(Arc::new(Process { child: Mutex::new(child), stdout, stderr })))
    }

    /// Its process id.
    pub fn pid(&self) -> u32 {
        self.child().id()
    }

    /// Ends it as `kill -9` does. It is gone when this returns.
    pub fn kill(&self) {
        let mut child = self.child();
        // Either can fail only for a process that has already gone.
        let _ = child.kill();
        let _ = child.wait();
    }

    /// Sends it a signal by name, such as `"TERM"`, `"INT"` or `"STOP"`.
    #[cfg(unix)]
    pub fn signal(&self, name: &str) {
        // Once its status has been collected, its id may be another process's.
        assert_eq!(self.status(), None, "the process has already exited");
        let pid = self.pid().to_string();
        let sent = Command::new("kill").args(["-s", name, &pid]).status();
        assert!(sent.expect("the `kill` command").success());
    }

    /// Sends it SIGTERM, and waits for it to exit.
    #[cfg(unix)]
    pub async fn terminate(&self) -> ExitStatus {
        self.signal("TERM");
        self.exit().await
    }

    /// How it exited, or `None` while it runs.
    pub fn status(&self) -> Option<ExitStatus> {
        self.child().try_wait().expect("the status of a child")
    }

    /// Waits for it to exit.
    pub async fn exit(&self) -> ExitStatus {
        self.exit_within(PATIENCE).await
    }

    /// Waits for it to exit, which it must do within `patience`.
    pub async fn exit_within(&self, patience: Duration) -> ExitStatus {
        let status = timeout(patience, self.exited()).await;
        status.unwrap_or_else(|_| panic!("the process still runs after {patience:?}"))
    }

    /// What it has written to standard output.
    pub fn stdout(&self) -> String {
        read(&self.0.stdout)
    }

    /// What it has written to standard error.
    pub fn stderr(&self) -> String {
        read(&self.0.stderr)
    }

    /// All that it has written: standard output, then standard error.
    pub fn log(&self) -> String {
        self.stdout() + &self.stderr()
    }

    /// Waits until its log contains `phrase`.
    pub async fn expect_log(&self, phrase: &str) {
        let logged = poll(|| self.log().contains(phrase).then_some(()));
        let logged = timeout(PATIENCE, logged).await.is_ok();
        assert!(logged, "waited {PATIENCE:?} in vain for {phrase:?} in the log");
    }

    /// Waits for it to exit, without a deadline.
    pub(super) async fn exited(&self) -> ExitStatus {
        poll(|| self.status()).await
    }

    fn child(&self) -> MutexGuard<'_, Child> {
        self.0.child.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

async fn poll<T>(probe: impl Fn() -> Option<T>) -> T {
    loop {
        if let Some(found) = probe() {
            return found;
        }
        sleep(POLL).await;
    }
}

fn read(file: &NamedTempFile) -> String {
    let bytes = fs::read(file.path()).unwrap_or_default();
    String::from_utf8_lossy(&bytes).into_owned()
}
