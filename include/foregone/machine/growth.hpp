/// Finds the member that makes a machine too large to search.
#pragma once

#include "state_text.hpp"

namespace foregone::detail {

/// Writes as in `ticks, from 0 to 119999 so far`, from a sample of the `count` states of
/// `state_at(number)`. It names the leaf whose range has grown most in the later half of them, or
/// if none has, the widest.
template <class M>
constexpr void write_growth(auto& put, const M& machine, std::uint32_t count,
                            const auto& state_at) {
    constexpr std::size_t leaves = leaf_count<key_t<M>>();
    constexpr std::uint64_t samples = 2 + 4096 / (leaves + 16);
    struct range {
        double least, greatest, early_width;
    } ranges[leaves + 1]{};
    for (std::uint64_t i = 0; i <= samples; ++i) {
        // An even stride could meet a member that goes round always at the same value.
        const std::uint64_t place = (count - 1) * i / samples;
        range* own = ranges;
        for_each_leaf(key_of(machine, state_at(static_cast<std::uint32_t>(
                                          place - (i == samples ? 0 : i * i % 97 % (place + 1))))),
                      [&own, i](auto leaf) {
                          const auto value = static_cast<double>(as_number(leaf));
                          if (i == 0 || value < own->least) own->least = value;
                          if (i == 0 || value > own->greatest) own->greatest = value;
                          if (i <= samples / 2) own->early_width = own->greatest - own->least;
                          ++own;
                      });
    }
    const auto width = [](const range& one) { return one.greatest - one.least; };
    const auto growth = [&](const range& one) {
        return 10 * width(one) > 11 * one.early_width ? width(one) - one.early_width : 0;
    };
    const range* worst = ranges;
    for (const range& one : ranges)
        if (growth(one) != growth(*worst) ? growth(one) > growth(*worst)
                                          : width(one) > width(*worst))
            worst = &one;
    if (leaf_type<key_t<M>> || has_key<M>) write_text(put, has_key<M> ? "key" : "the state");
    write_leaf_path(put, key_of(machine, state_at(0)), static_cast<std::size_t>(worst - ranges),
                    has_key<M>);
    write_text(put, ", from "), write_real(put, worst->least), write_text(put, " to "),
        write_real(put, worst->greatest);
}

}  // namespace foregone::detail
