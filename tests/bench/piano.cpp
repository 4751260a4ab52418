#include "../../examples/piano.hpp"

extern constexpr const auto* table = &piano;
