//! nginx with TLS, set up as the manual says.

use std::fs;
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::process::{Child, Command};

use tempfile::TempDir;

use crate::wait::until;

const MANUAL: &str = include_str!("../../docs/contest.md");

pub struct Proxy {
    pub address: SocketAddr,
    process: Child,
    _folder: TempDir,
}

impl Proxy {
    pub fn is_wanted() -> bool {
        std::env::var_os("DOWNSTACK_TEST_NGINX").is_some()
    }

    pub fn before(server: SocketAddr) -> Self {
        let folder = TempDir::new().unwrap();
        let certify = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=127.0.0.1 -keyout key -out cert";
        let made = Command::new("openssl").args(certify.split(' ')).current_dir(&folder).output().unwrap();
        assert!(made.status.success(), "{made:?}");

        let (location, _) = MANUAL.split_once("```nginx").unwrap().1.split_once("```").unwrap();
        let location = location.replace("127.0.0.1:8080", &server.to_string());
        let address = free_address();
        let scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
            .map(|use_| format!("{use_}_temp_path .;"))
            .concat();
        let settings = format!(
            "daemon off; master_process off; pid pid; events {{}}
             http {{
                 access_log off; {scratch}
                 server {{ listen {address} ssl; ssl_certificate cert; ssl_certificate_key key; {location} }}
             }}"
        );
        fs::write(folder.path().join("nginx.conf"), settings).unwrap();
        let mut nginx = Command::new("nginx");
        nginx.args(["-e", "errors", "-c", "nginx.conf", "-p"]).arg(folder.path());
        let proxy = Self { address, process: nginx.spawn().expect("`nginx` is on PATH"), _folder: folder };
        until("nginx to listen", || TcpStream::connect(address).is_ok());
        proxy
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

/// For a program that cannot tell which port it was given.
pub fn free_address() -> SocketAddr {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap()
}
