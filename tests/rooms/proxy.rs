//! Two servers behind nginx with TLS, set up as the manual says.

use std::net::{SocketAddr, TcpListener, TcpStream};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use downstack_net::{Address, Farewell, Parting};
use tempfile::TempDir;

use crate::member::{Member, PATIENCE, begin_match, finish_match, link_to};
use crate::server::{KilledOnDrop, Server};

const MANUAL: &str = include_str!("../../docs/room-server.md");
/// Set in the process that trusts the test's authority, to the folder of its certificate.
const FOLDER: &str = "DOWNSTACK_TEST_AUTHORITY";

struct Proxy {
    address: SocketAddr,
    _process: KilledOnDrop,
    _folder: TempDir,
}

#[test]
fn nginx_spreads_rooms_over_two_servers_and_each_link_reaches_its_own() {
    let Some(authority) = env::var_os(FOLDER) else { return run_again_with_an_authority() };
    let mut servers = [Server::with_rooms(40), Server::with_rooms(40)];
    let proxy = Proxy::before(&servers, authority.as_ref());

    // For each server, its rooms with their owners.
    let mut rooms = [Vec::new(), Vec::new()];
    for _ in 0..40 {
        let room = proxy.new_room();
        let owner = Member::join(&room);
        let directly =
            |server: &Server| format!("{}/{}", server.address, room.code.unwrap()).parse().unwrap();
        let has_it = servers.each_ref().map(|server| Member::try_to_join(&directly(server)).is_ok());
        assert_ne!(has_it[0], has_it[1]);
        rooms[usize::from(has_it[1])].push((room, owner));
        if rooms.iter().all(|rooms| rooms.len() >= 2) {
            break;
        }
    }
    assert!(rooms.iter().all(|rooms| rooms.len() >= 2), "the rooms were not spread");
    for (room, _) in rooms.iter().flat_map(|rooms| &rooms[..2]) {
        // This fails in the server, which nginx by default takes for a reason to use the other for a while.
        proxy.get(room);
        // As it might be typed from a friend's screen.
        Member::join(&room.to_string().to_lowercase().parse().unwrap());
    }
    let room = proxy.new_room();
    finish_match(&mut begin_match(&room, &link_to(&room)));
    let wrong = link_to(&proxy.new_room());
    assert_eq!(Member::try_to_join(&wrong).err(), Some(Parting::Told(Farewell::NoSuchRoom)));

    // A server that is down takes only its own rooms with it, and new ones open on the other.
    servers[0].process.0.kill().unwrap();
    servers[0].process.0.wait().unwrap();
    Member::join(&link_to(&rooms[1][0].0));
    assert_eq!(
        Member::try_to_join(&link_to(&rooms[0][0].0)).err(),
        Some(Parting::Told(Farewell::NoSuchRoom))
    );
    Member::join(&rooms[0][1].0);

    let stranger = TempDir::new().unwrap();
    make_authority(stranger.path());
    let untrusted = Proxy::before(&servers, stranger.path());
    let refusal = Member::try_to_join(&untrusted.new_room()).err().unwrap().to_string();
    assert!(refusal.contains("its certificate is not one that this computer trusts"), "{refusal}");
}

/// The client reads its roots from the environment, which a process cannot safely change for itself.
fn run_again_with_an_authority() {
    let folder = TempDir::new().unwrap();
    make_authority(folder.path());
    let mut test = Command::new(env::current_exe().unwrap());
    test.args(["--exact", "proxy::nginx_spreads_rooms_over_two_servers_and_each_link_reaches_its_own"]);
    test.env(FOLDER, folder.path()).env("SSL_CERT_FILE", folder.path().join("authority"));
    let output = test.env_remove("SSL_CERT_DIR").output().unwrap();
    let [report, errors] = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    assert!(report.contains("test result: ok. 1 passed"), "{report}{errors}");
}

/// Writes `authority`, and a `cert` and `key` for loopback that it has signed.
fn make_authority(folder: &Path) {
    let request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes";
    for arguments in [
        format!("{request} -subj /CN=Test -keyout authority-key -out authority"),
        format!(
            "{request} -subj /CN=127.0.0.1 -keyout key -out cert -CA authority -CAkey authority-key \
             -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE"
        ),
    ] {
        let made = Command::new("openssl").args(arguments.split(' ')).current_dir(folder).output();
        let made = made.expect("`openssl` is on PATH");
        assert!(made.status.success(), "{made:?}");
    }
}

impl Proxy {
    fn before(servers: &[Server; 2], authority: &Path) -> Self {
        let folder = TempDir::new().unwrap();
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        let mut block = MANUAL.split_once("```nginx").unwrap().1.split_once("```").unwrap().0.to_owned();
        for (theirs, ours) in [
            ("127.0.0.1:7447", servers[0].address.to_string()),
            ("127.0.0.1:7448", servers[1].address.to_string()),
            ("listen 443", format!("listen {address}")),
            ("/etc/ssl/play.example.org/fullchain.pem", authority.join("cert").display().to_string()),
            ("/etc/ssl/play.example.org/privkey.pem", authority.join("key").display().to_string()),
        ] {
            assert!(block.contains(theirs), "the manual no longer has {theirs}");
            block = block.replace(theirs, &ours);
        }
        assert_eq!(block.matches("listen ").count(), 1, "nginx must listen on loopback alone");
        let scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
            .map(|it| format!("{it}_temp_path .;"))
            .concat();
        let settings = format!(
            "daemon off; master_process off; pid pid; events {{}} http {{ access_log off; {scratch} {block} }}"
        );
        fs::write(folder.path().join("nginx.conf"), settings).unwrap();

        // Debian keeps it off the path of all but root.
        let program = Some("/usr/sbin/nginx").filter(|path| Path::new(path).exists()).unwrap_or("nginx");
        let mut nginx = Command::new(program);
        nginx.args(["-e", "errors", "-c", "nginx.conf", "-p"]).arg(folder.path());
        let mut process = KilledOnDrop(nginx.spawn().expect("`nginx` is installed"));
        let deadline = Instant::now() + PATIENCE;
        while TcpStream::connect(address).is_err() {
            let is_starting = process.0.try_wait().unwrap().is_none() && Instant::now() < deadline;
            assert!(is_starting, "{:?}", fs::read_to_string(folder.path().join("errors")));
            thread::sleep(Duration::from_millis(10));
        }
        Self { address, _process: process, _folder: folder }
    }

    fn new_room(&self) -> Address {
        format!("wss://{}", self.address).parse::<Address>().unwrap().with_code()
    }

    /// Asks for a room's link as a browser or a chat program's preview would.
    fn get(&self, room: &Address) {
        let request = format!("GET /{} HTTP/1.0\r\n\r\n", room.code.unwrap());
        let script = r#"printf %s "$0" | openssl s_client -quiet -connect "$1""#;
        let output =
            Command::new("sh").args(["-c", script, &request, &self.address.to_string()]).output().unwrap();
        assert!(output.stdout.starts_with(b"HTTP/1.1 "), "{output:?}");
    }
}
