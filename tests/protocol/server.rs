//! A server of the test's own, which goes when the test does.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Output, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;
use ureq::Agent;
use ureq::http::Response;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_downstack-server");

/// Settings under which any player may enter.
pub const NO_LINES_NEEDED: &str = "(entry: (min_lines: 0))";

pub struct Server {
    pub address: String,
    pub data: TempDir,
    process: Child,
    output: BufReader<ChildStdout>,
}

impl Server {
    pub fn start(settings: &str) -> Self {
        Self::with_files(&[("contest.ron", settings)])
    }

    pub fn with_files(files: &[(&str, &str)]) -> Self {
        let data = tempfile::tempdir().unwrap();
        for (name, text) in files {
            let path = data.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        let (process, output, address) = launch(data.path());
        Self { address, data, process, output }
    }

    /// Kills it with no warning, and returns all that it printed after its first line.
    pub fn kill(&mut self) -> String {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
        let mut log = fs::read_to_string(self.data.path().join("errors.log")).unwrap();
        self.output.read_to_string(&mut log).unwrap();
        log
    }

    pub fn kill_and_restart(&mut self) {
        self.kill();
        (self.process, self.output, self.address) = launch(self.data.path());
    }

    #[cfg(unix)]
    pub fn signal(&self, name: &str) {
        assert!(
            Command::new("sh")
                .args(["-c", &format!("kill -{name} {}", self.id())])
                .status()
                .unwrap()
                .success()
        );
    }

    #[cfg(unix)]
    pub fn id(&self) -> u32 {
        self.process.id()
    }

    /// Stops it as systemd or Ctrl-C would.
    #[cfg(unix)]
    pub fn terminate(&mut self) {
        self.signal("TERM");
        assert!(self.wait().success());
    }

    #[cfg(unix)]
    pub fn wait(&mut self) -> std::process::ExitStatus {
        self.process.wait().unwrap()
    }

    pub fn try_to_organise(&self, arguments: &[&str]) -> Output {
        Command::new(PROGRAM).args(arguments).arg("--data").arg(self.data.path()).output().unwrap()
    }

    /// Returns what the command printed.
    pub fn organise(&self, arguments: &[&str]) -> String {
        let output = self.try_to_organise(arguments);
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    pub fn me(&self, cookie: &str) -> Value {
        let request = agent().get(format!("http://{}/api/me", self.address)).header("cookie", cookie);
        request.call().unwrap().body_mut().read_json().unwrap()
    }

    pub fn get(&self, route: &str) -> Response<String> {
        self.get_with(route, &[])
    }

    pub fn get_with(&self, route: &str, headers: &[(&str, &str)]) -> Response<String> {
        let request = agent().get(format!("http://{}{route}", self.address));
        let request = headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        read(request.call().unwrap())
    }

    pub fn post(&self, route: &str, headers: &[(&str, &str)], body: &Value) -> Response<String> {
        let request = agent().post(format!("http://{}{route}", self.address));
        let request = headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        read(request.send_json(body).unwrap())
    }

    pub fn new_cookie(&self) -> String {
        cookie_in(&self.get("/"))
    }

    pub fn register(&self, cookie: &str, nickname: &str, email: &str) -> Response<String> {
        let form = json!({"nickname": nickname, "email": email, "consent": true});
        self.post("/api/register", &[("cookie", cookie)], &form)
    }

    pub fn standings(&self) -> Value {
        serde_json::from_str::<Value>(self.get("/api/leaderboard").body()).unwrap()["standings"].take()
    }

    pub fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.data.path().join("contest.db")).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

pub fn cookie_in(response: &Response<String>) -> String {
    response.headers()["set-cookie"].to_str().unwrap().split(';').next().unwrap().to_owned()
}

fn launch(data: &Path) -> (Child, BufReader<ChildStdout>, String) {
    let errors = File::options().create(true).append(true).open(data.join("errors.log")).unwrap();
    let mut command = Command::new(if cfg!(unix) { "sh" } else { PROGRAM });
    if cfg!(unix) {
        // A write past the limit on a file's size then fails as on a full disk, and does not kill.
        command.args(["-c", r#"trap "" XFSZ; exec "$0" "$@""#, PROGRAM]);
    }
    command.args(["--listen", "127.0.0.1:0", "--data"]).arg(data).stdout(Stdio::piped()).stderr(errors);
    let mut process = command.spawn().unwrap();
    let mut output = BufReader::new(process.stdout.take().unwrap());
    let mut line = String::new();
    output.read_line(&mut line).unwrap();
    assert!(line.contains("http://"), "{}", fs::read_to_string(data.join("errors.log")).unwrap());
    (process, output, line.split_once("http://").unwrap().1.trim().to_owned())
}

fn agent() -> Agent {
    Agent::config_builder()
        .timeout_global(Some(crate::client::PATIENCE))
        .http_status_as_error(false)
        .proxy(None)
        .build()
        .into()
}

fn read(response: Response<ureq::Body>) -> Response<String> {
    response.map(|mut body| body.read_to_string().unwrap())
}
