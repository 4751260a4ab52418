/// What a rule becomes when its name is forgotten, so that `model(...)` can say so.
#pragma once

#include "part.hpp"

namespace foregone {
namespace detail {

struct unnamed_rule {
    static constexpr part_facts facts{part_kind::stray};
};

template <class Part>
struct stray_part {
    static_assert(never<Part>,
                  "foregone: a rule needs its name first, as in require(\"slow\", x < y), and so "
                  "does a claim. A bare "
                  "formula needs that, or minimize, maximize or output.");
};

}  // namespace detail

// Each needs a name in <>, so that it takes no call from a user's function of the same name.

template <detail::text First, detail::text... Name, detail::copyable Test>
constexpr detail::unnamed_rule require(Test /*test*/) {
    return {};
}

template <detail::text First, detail::text... Name, detail::copyable Test>
constexpr detail::unnamed_rule require_each(Test /*test*/) {
    return {};
}

template <detail::text First, detail::text... Name, detail::copyable Test>
constexpr detail::unnamed_rule require_pairs(Test /*test*/) {
    return {};
}

template <detail::text First, detail::text... Name>
constexpr detail::unnamed_rule all_different() {
    return {};
}

template <detail::text First, detail::text... Name, detail::copyable Key>
constexpr detail::unnamed_rule all_different_by(Key /*key*/) {
    return {};
}

}  // namespace foregone
