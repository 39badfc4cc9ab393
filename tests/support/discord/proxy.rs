//! The way in for REST: a CONNECT proxy that answers as Discord itself and forwards nothing.
//!
//! The bot needs no switch for testing, then. It honours `HTTPS_PROXY` and `SSL_CERT_FILE`, and
//! runs the same code as in production, TLS and rate limiter included.

use std::io;
use std::sync::{Arc, LazyLock};

use axum::Router;
use axum::extract::connect_info::Connected;
use axum::serve::{IncomingStream, Listener};
use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, DuplexStream};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Notify, mpsc};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::pki_types::PrivatePkcs8KeyDer;
use tokio_rustls::rustls::{ServerConfig, crypto};

use super::{Discord, rest};

/// The host of the API.
pub const API_HOST: &str = "discord.com";
/// The host of attachments.
pub const CDN_HOST: &str = "cdn.discordapp.com";
const HOSTS: [&str; 2] = [API_HOST, CDN_HOST];
const PIPE_BYTES: usize = 64 * 1024;

/// Made once for all tests in a process. The keys never leave its memory.
static IDENTITY: LazyLock<Identity> =
    LazyLock::new(|| Identity::generate().expect("test certificates"));

struct Identity {
    authority_pem: String,
    acceptor: TlsAcceptor,
}

impl Identity {
    fn generate() -> anyhow::Result<Self> {
        let mut params = CertificateParams::default();
        params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
        params.distinguished_name.push(DnType::CommonName, "Tests");
        let authority = CertifiedIssuer::self_signed(params, KeyPair::generate()?)?;

        let key = KeyPair::generate()?;
        let leaf = CertificateParams::new(HOSTS.map(String::from))?.signed_by(&key, &authority)?;
        let key = PrivatePkcs8KeyDer::from(key.serialize_der());
        #[allow(deprecated, reason = "a loopback test needs no post-quantum algorithms")]
        let provider = crypto::ring::default_provider();
        let config = ServerConfig::builder_with_provider(provider.into())
            .with_safe_default_protocol_versions()?
            .with_no_client_auth()
            .with_single_cert(vec![leaf.der().clone()], key.into())?;
        Ok(Self { authority_pem: authority.pem(), acceptor: Arc::new(config).into() })
    }
}

/// The certificate that a process must trust to take the stand-in for Discord.
pub fn authority_pem() -> &'static str {
    &IDENTITY.authority_pem
}

/// A handler's hold on the connection that its request came by.
#[derive(Clone, Debug, Default)]
pub struct Line(Arc<Notify>);

impl Line {
    /// Ends the connection with a TCP reset.
    pub fn reset(&self) {
        self.0.notify_one();
    }
}

impl Connected<IncomingStream<'_, Tunnels>> for Line {
    fn connect_info(stream: IncomingStream<'_, Tunnels>) -> Self {
        stream.remote_addr().clone()
    }
}

/// The decrypted ends of tunnels, for axum to serve as if they were sockets.
struct Tunnels(mpsc::UnboundedReceiver<(DuplexStream, Line)>);

impl Listener for Tunnels {
    type Io = DuplexStream;
    type Addr = Line;

    async fn accept(&mut self) -> (DuplexStream, Line) {
        self.0.recv().await.expect("`serve` keeps a sender")
    }

    fn local_addr(&self) -> io::Result<Line> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

/// Accepts proxy connections for ever.
pub async fn serve(discord: Discord, mut listener: TcpListener) {
    let (opened, tunnels) = mpsc::unbounded_channel();
    let app = Router::new()
        .fallback(rest::handle)
        .with_state(discord.clone())
        .into_make_service_with_connect_info::<Line>();
    let accept = async {
        loop {
            let (stream, _) = Listener::accept(&mut listener).await;
            discord.spawn(tunnel(discord.clone(), stream, opened.clone()));
        }
    };
    tokio::select! {
        served = axum::serve(Tunnels(tunnels), app) => served.expect("a REST server"),
        () = accept => {}
    }
}

async fn tunnel(
    discord: Discord,
    mut stream: TcpStream,
    opened: mpsc::UnboundedSender<(DuplexStream, Line)>,
) -> io::Result<()> {
    stream.set_nodelay(true)?;
    let wanted = request_line(&mut stream).await?;
    let is_wanted = |host| wanted.starts_with(&format!("CONNECT {host}:443 "));
    if !HOSTS.into_iter().any(is_wanted) {
        let violation = format!("tried to reach a host that is not Discord's: {wanted}");
        discord.update(|state| state.violations.push(violation));
        return stream.write_all(b"HTTP/1.1 403 Forbidden\r\n\r\n").await;
    }
    stream.write_all(b"HTTP/1.1 200 OK\r\n\r\n").await?;

    let mut outer = IDENTITY.acceptor.accept(stream).await?;
    let (mut inner, served) = tokio::io::duplex(PIPE_BYTES);
    let line = Line::default();
    let _ = opened.send((served, line.clone()));
    tokio::select! {
        copied = tokio::io::copy_bidirectional(&mut outer, &mut inner) => copied.map(drop),
        () = line.0.notified() => outer.get_ref().0.set_zero_linger(),
    }
}

/// Reads a request's head and returns its first line. The client sends nothing further until it
/// is answered, so the buffer swallows nothing.
async fn request_line(stream: &mut TcpStream) -> io::Result<String> {
    let mut lines = BufReader::new(stream).lines();
    let first = lines.next_line().await?;
    while lines.next_line().await?.is_some_and(|line| !line.is_empty()) {}
    first.ok_or_else(|| io::ErrorKind::UnexpectedEof.into())
}
