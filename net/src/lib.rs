//! The sealed lockstep protocol of Sealbound and its QUIC transport.
