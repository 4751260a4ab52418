/// Catches a problem whose arithmetic depends on the sizes of types, when the host's are not the
/// target's. The target's compiler follows a few of the host's rows again.
#pragma once

#include <climits>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "../search/precomputed.hpp"
#include "../search/problem.hpp"
#include "../support/numbers.hpp"
#include "routes.hpp"
#include "shape.hpp"

namespace foregone::detail {

/// What C++ leaves to the platform, a byte for each.
inline constexpr std::uint64_t data_model = [] {
    std::uint64_t all = 0;
    for (const std::size_t size : {sizeof(int), sizeof(long), sizeof(std::size_t), sizeof(double),
                                   std::size_t{CHAR_MIN == 0}})
        all = all << 8 | size;
    return all;
}();

/// A row that the host found, with the `digest` of its value.
template <std::uint64_t Digest, std::uint64_t... Step>
struct sample {
    template <const auto& P, query Query>
    static constexpr bool agrees() {
        const std::uint64_t route[] = {Step..., 0};
        if (!is_route(P, route, sizeof...(Step))) return false;
        const auto row = row_along(P, route, sizeof...(Step));
        if constexpr (Query == query::best) {
            if (P.cost(row) < P.cost(answer<P, Query>::search::template best<P>())) return false;
        }
        if constexpr (is_literal<std::remove_const_t<decltype(row)>>())
            return digest(row) == Digest;
        return true;
    }
};

/// The least and the greatest of the host's values for a member of the type `T`.
template <class T, auto Least, auto Greatest>
struct spread {
    template <const auto& P, query Query>
    static constexpr bool agrees() {
        return fits<T>(Least) && fits<T>(Greatest);
    }
};

/// A row that one evaluation cannot follow shows nothing.
template <const auto& P, query Query, class Fact>
concept contradicts =
    requires { requires std::bool_constant<!Fact::template agrees<P, Query>()>::value; };

template <const auto& Problem>
struct differs_on_the_host {
    static_assert(never<differs_on_the_host>,
                  "foregone: the problem gives other results on the host, whose integer types have "
                  "other sizes. Use std::uint32_t and the like in place of int, long and size_t, "
                  "or for a 32-bit target give the host's compiler its -m32 libraries.");
};

template <const auto& P, query Query, std::uint64_t HostDataModel, class... Fact>
constexpr bool spot_check() {
    if constexpr (HostDataModel != data_model) {
        constexpr bool contradicted = [] {
            for (const bool found : {false, contradicts<P, Query, Fact>...})
                if (found) return true;
            return false;
        }();
        if constexpr (contradicted) {
            using error [[maybe_unused]] = raised<sizeof(differs_on_the_host<P>)>;
        }
    }
    return true;
}

}  // namespace foregone::detail
