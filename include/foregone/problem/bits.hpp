/// `bits`, which every public header brings but constraints.hpp. A list of sizes is often called
/// so, and `using namespace foregone` would make that name ambiguous.
#pragma once

#include "choices.hpp"

namespace foregone {

/// The indices of the set bits of `mask`, ascending, as `int`.
template <detail::integer Mask>
    requires(sizeof(Mask) <= sizeof(std::uint64_t))
constexpr detail::bit_indices bits(Mask mask) {
    return detail::bit_indices{static_cast<std::make_unsigned_t<Mask>>(mask)};
}

}  // namespace foregone
