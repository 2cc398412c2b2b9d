//! Whole matches, cheats, network faults and real windows.
