//! A PostgreSQL server of one test's own, which it may stop. It takes only TLS connections.

use std::fs::{self, Permissions};
use std::net::TcpListener;
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};
use tempfile::TempDir;

/// PostgreSQL refuses to run as root, so root runs it as `nobody`.
const NOBODY: u32 = 65534;

pub struct Postgres {
    folder: TempDir,
    user: Option<u32>,
    port: u16,
}

impl Postgres {
    /// Starts one from the programs in `TEST_POSTGRES_BIN`, with a certificate for `localhost`.
    pub async fn create() -> Self {
        let folder = TempDir::new().unwrap();
        let user = (folder.path().metadata().unwrap().uid() == 0).then_some(NOBODY);
        chown(&folder, user, user).unwrap();
        let server = Self { folder, user, port: free_port() };
        server.run("initdb", &["--username=postgres", "--no-sync", "--no-locale", "-EUTF8"]).await;
        server.issue_certificate();
        server.write("data/pg_hba.conf", "hostssl all all 127.0.0.1/32 trust\n");
        let settings = format!(
            "port = {}\nlisten_addresses = '127.0.0.1'\nunix_socket_directories = ''\nssl = on\nfsync = off\n",
            server.port
        );
        server.write("data/postgresql.conf", &settings);
        server.start().await;
        server
    }

    pub async fn start(&self) {
        self.run("pg_ctl", &["start", "--wait", "--log=log"]).await;
    }

    /// `mode` is `fast` for an orderly stop, or `immediate` for a crash.
    pub async fn stop(&self, mode: &str) {
        self.run("pg_ctl", &["stop", "--wait", "--mode", mode]).await;
    }

    /// The certificate of the authority that signed the server's.
    pub fn authority(&self) -> PathBuf {
        self.folder.path().join("authority.pem")
    }

    pub fn url_with(&self, host: &str, options: &str) -> String {
        format!("postgres://postgres@{host}:{}/postgres?{options}", self.port)
    }

    /// An address that checks the certificate in full.
    pub fn url(&self) -> String {
        let options = format!("sslmode=verify-full&sslrootcert={}", self.authority().display());
        self.url_with("localhost", &options)
    }

    fn issue_certificate(&self) {
        let mut params = CertificateParams::default();
        params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
        params.distinguished_name.push(DnType::CommonName, "Database tests");
        let authority = CertifiedIssuer::self_signed(params, KeyPair::generate().unwrap()).unwrap();
        let key = KeyPair::generate().unwrap();
        let params = CertificateParams::new(["localhost".to_owned()]).unwrap();
        self.write("data/server.crt", &params.signed_by(&key, &authority).unwrap().pem());
        self.write("data/server.key", &key.serialize_pem());
        fs::write(self.authority(), authority.pem()).unwrap();
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.folder.path().join(name);
        fs::write(&path, text).unwrap();
        fs::set_permissions(&path, Permissions::from_mode(0o600)).unwrap();
        chown(&path, self.user, self.user).unwrap();
    }

    async fn run(&self, name: &str, arguments: &[&str]) {
        let mut command = tokio::process::Command::from(self.program(name));
        let output = command.args(arguments).output().await.unwrap();
        assert!(output.status.success(), "{output:?}");
    }

    fn program(&self, name: &str) -> Command {
        let programs = std::env::var_os("TEST_POSTGRES_BIN").expect("TEST_POSTGRES_BIN to be set");
        let mut command = Command::new(Path::new(&programs).join(name));
        command.current_dir(&self.folder).env("PGDATA", self.folder.path().join("data"));
        if let Some(user) = self.user {
            command.uid(user).gid(user);
        }
        command
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        let _ = self.program("pg_ctl").args(["stop", "--wait", "--mode=immediate"]).output();
    }
}

/// Below the ports that the system hands out, so that no other test gets it during a restart.
fn free_port() -> u16 {
    let mut ports = std::iter::repeat_with(|| rand::random_range(20_000..30_000));
    ports.find(|&port| TcpListener::bind(("127.0.0.1", port)).is_ok()).unwrap()
}
