//! Finding the rooms of the local network, by multicast DNS.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use if_addrs::IfAddr;
use mdns_sd::{IfKind, ResolvedService, ServiceDaemon, ServiceEvent, ServiceInfo};
use tokio::time::timeout;

use super::{GOODBYE, Worker, random};
use crate::{Address, Name};

const SERVICE: &str = "_downstack._tcp.local.";
const MOST_ROOMS: usize = 64;
/// A room whose host has crashed is listed for this many seconds more.
const TIME_TO_LIVE: u32 = 20;

/// Tells the local network of a room, until it is dropped.
pub struct Announcement {
    _worker: Worker,
}

/// Looks for rooms, until it is dropped.
pub struct Browser {
    found: Arc<Mutex<Result<Vec<FoundRoom>, String>>>,
    _worker: Worker,
}

/// A room that has been announced.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FoundRoom {
    /// The name of the person who hosts it.
    pub host: Name,
    /// Where it is.
    pub address: Address,
    instance: String,
}

impl Announcement {
    /// For the room of `host` at `port`. On a network with no multicast it is simply not found.
    ///
    /// # Errors
    /// If the system gives no thread.
    pub fn start(host: Name, port: u16) -> io::Result<Self> {
        let work = move |stop: tokio::sync::oneshot::Receiver<()>| async move {
            let Ok((daemon, instance)) = announce(&host, port) else { return };
            _ = stop.await;
            if let Ok(done) = daemon.unregister(&instance) {
                _ = timeout(GOODBYE, done.recv_async()).await;
            }
            _ = daemon.shutdown();
        };
        Ok(Self { _worker: Worker::start(work)? })
    }
}

fn announce(host: &str, port: u16) -> mdns_sd::Result<(ServiceDaemon, String)> {
    // Random, so that it needs no check for a clash and gives away nothing of the machine.
    let id = format!("downstack-{:016x}", random());
    let mut service =
        ServiceInfo::new(SERVICE, &id, &format!("{id}.local."), (), port, &[("host", host)][..])?;
    service.set_requires_probe(false);
    service.set_host_ttl(TIME_TO_LIVE)?;
    service.set_other_ttl(TIME_TO_LIVE)?;
    let (daemon, instance) = (daemon()?, service.get_fullname().to_owned());
    daemon.register(service.enable_addr_auto())?;
    Ok((daemon, instance))
}

/// Rooms listen on IPv4, which every home network has.
fn daemon() -> mdns_sd::Result<ServiceDaemon> {
    let daemon = ServiceDaemon::new()?;
    daemon.disable_interface(IfKind::IPv6)?;
    Ok(daemon)
}

impl Browser {
    /// `wake` is called after each change.
    ///
    /// # Errors
    /// If the system gives no thread.
    pub fn start(wake: impl Fn() + Send + 'static) -> io::Result<Self> {
        let found = Arc::new(Mutex::new(Ok(Vec::new())));
        let shared = Arc::clone(&found);
        let publish = move |rooms| {
            *shared.lock().unwrap_or_else(PoisonError::into_inner) = rooms;
            wake();
        };
        let work = move |stop| async move {
            let daemon = match daemon() {
                Ok(daemon) => daemon,
                Err(error) => return publish(Err(error.to_string())),
            };
            tokio::select! {
                Err(error) = browse(&daemon, |rooms| publish(Ok(rooms))) => publish(Err(error.to_string())),
                _ = stop => {}
            }
            _ = daemon.shutdown();
        };
        Ok(Self { found, _worker: Worker::start(work)? })
    }

    /// The rooms in the order that they were found, or why none can be.
    ///
    /// # Errors
    /// If the system allows no multicast.
    pub fn rooms(&self) -> Result<Vec<FoundRoom>, String> {
        self.found.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

async fn browse(daemon: &ServiceDaemon, publish: impl Fn(Vec<FoundRoom>)) -> mdns_sd::Result<()> {
    // The daemon asks less and less often, so one lost answer could hide a room for a long time.
    const ASK_AGAIN: Duration = Duration::from_secs(3);
    let mut rooms: Vec<FoundRoom> = Vec::new();
    loop {
        let events = daemon.browse(SERVICE)?;
        while let Ok(Ok(event)) = timeout(ASK_AGAIN, events.recv_async()).await {
            let before = rooms.clone();
            match event {
                ServiceEvent::ServiceResolved(service) => {
                    let place = rooms.iter().position(|room| room.instance == service.fullname);
                    match (FoundRoom::of(&service), place) {
                        (Some(room), Some(place)) => rooms[place] = room,
                        (Some(room), None) if rooms.len() < MOST_ROOMS => rooms.push(room),
                        _ => {}
                    }
                }
                ServiceEvent::ServiceRemoved(_, instance) => rooms.retain(|room| room.instance != instance),
                _ => {}
            }
            if rooms != before {
                publish(rooms.clone());
            }
        }
    }
}

impl FoundRoom {
    fn of(service: &ResolvedService) -> Option<Self> {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        let is_nearby = |ip: Ipv4Addr| {
            interfaces.iter().any(|interface| {
                matches!(&interface.addr, IfAddr::V4(own) if own.ip & own.netmask == ip & own.netmask)
            })
        };
        // Anyone can announce anything, so only an address on one of this machine's own networks is offered.
        let addresses = service.get_addresses_v4().into_iter().filter(|&ip| is_nearby(ip));
        let ip = addresses.min_by_key(|&ip| (ip.is_loopback(), ip))?;
        Some(Self {
            host: Name::new(service.get_property_val_str("host")?),
            address: SocketAddr::new(IpAddr::V4(ip), service.port).into(),
            instance: service.fullname.clone(),
        })
    }
}
