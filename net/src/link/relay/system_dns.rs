//! Finds a relay's address as the system finds any other.
//!
//! The relay library's own resolver would fall back on public DNS servers that nobody asked for.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

use futures_util::future::BoxFuture;
use iroh_dns::dns::{BoxIter, DnsError, Resolver, TxtRecordData};

type Lookup<T> = BoxFuture<'static, Result<BoxIter<T>, DnsError>>;

#[derive(Debug)]
pub(super) struct SystemDns;

/// The relay library reports an empty answer as a name that was not found.
fn lookup<T: 'static>(host: String, of_family: fn(IpAddr) -> Option<T>) -> Lookup<T> {
    Box::pin(async move {
        let found = tokio::net::lookup_host((host, 0)).await.into_iter().flatten();
        Ok(Box::new(found.filter_map(move |address| of_family(address.ip()))) as BoxIter<T>)
    })
}

impl Resolver for SystemDns {
    fn lookup_ipv4(&self, host: String) -> Lookup<Ipv4Addr> {
        lookup(host, |ip| if let IpAddr::V4(ip) = ip { Some(ip) } else { None })
    }

    fn lookup_ipv6(&self, host: String) -> Lookup<Ipv6Addr> {
        lookup(host, |ip| if let IpAddr::V6(ip) = ip { Some(ip) } else { None })
    }

    /// A relay client asks for no text records.
    fn lookup_txt(&self, _: String) -> Lookup<TxtRecordData> {
        Box::pin(async { Ok(Box::new(std::iter::empty()) as BoxIter<_>) })
    }

    fn clear_cache(&self) {}

    fn reset(&self) -> Box<dyn Resolver> {
        Box::new(Self)
    }
}
