/// `order_by` and `first_by`: rows in the order of their keys.
#pragma once

#include "index_by.hpp"
#include "sorted_rows.hpp"

namespace foregone {
namespace detail {

template <class Key>
struct no_distance {
    static_assert(never<Key>,
                  "foregone: nearest needs a key that is a number. Use at_most or at_least.");
};

/// Whether `x`, which lies between `low` and `high`, is no nearer to `high`.
template <class Number, class Given>
constexpr bool is_nearer_to_low(Number low, Given x, Number high) {
    if constexpr (std::is_floating_point_v<Number>) {
        using real = std::common_type_t<Number, Given, double>;
        return static_cast<real>(x) - static_cast<real>(low) <=
               static_cast<real>(high) - static_cast<real>(x);
    } else {
        // Twice the part of `x` that the cast cuts off is between -2 and 2.
        using gap = std::make_unsigned_t<Number>;
        const auto whole = static_cast<Number>(x);
        const Given twice_cut = 2 * (x - static_cast<Given>(whole));
        const gap below = static_cast<gap>(whole) - static_cast<gap>(low);
        const gap above = static_cast<gap>(high) - static_cast<gap>(whole);
        return below <= above ? order_numbers(twice_cut, above - below) <= 0
                              : order_numbers(below - above, Given{} - twice_cut) <= 0;
    }
}

template <const auto& Table, class Reader>
class ordered_index {
    using row = row_in<Table>;
    using key = key_type<row, Reader>;
    using sorted = sorted_rows<keyed_rows_of<Table, key_set<row, Reader>>>;

public:
    /// Points to the earliest row of the greatest key that is not above `x`, or is null.
    template <class Given = key>
    [[nodiscard]] static constexpr auto at_most(const Given& x) {
        return search(x, [](std::size_t above, bool is_equal, const auto& /*value*/) {
            return is_equal ? above : above - 1;
        });
    }

    /// The same for the least key that is not below `x`.
    template <class Given = key>
    [[nodiscard]] static constexpr auto at_least(const Given& x) {
        return search(
            x, [](std::size_t above, bool /*is_equal*/, const auto& /*value*/) { return above; });
    }

    /// The same for the nearest key, or of two the lower.
    template <class Given>
    [[nodiscard]] static constexpr auto nearest([[maybe_unused]] const Given& x) {
        if constexpr (number_type<key>) {
            return search(x, [](std::size_t above, bool is_equal, const auto& value) {
                const bool takes_lower =
                    !is_equal && above != 0 &&
                    (above == sorted::count ||
                     is_nearer_to_low(number_at(above - 1), +as_number(value), number_at(above)));
                return takes_lower ? above - 1 : above;
            });
        } else {
            using error [[maybe_unused]] = raised<sizeof(no_distance<key>)>;
            return row_or_none<Table>(std::size(Table));
        }
    }

    static constexpr ordered_index make() { return {}; }

private:
    static constexpr auto number_at(std::size_t rank) {
        return +as_number(Reader::of(Table[sorted::position(rank)]));
    }

    /// `choose(above, is_equal, value)` gets the first rank whose key is not below the value, and
    /// returns a rank.
    template <class Given>
    static constexpr auto search([[maybe_unused]] const Given& x,
                                 [[maybe_unused]] const auto& choose) {
        std::size_t rank = sorted::count;
        if constexpr (text_type<key>) {
            if (const text_argument text{x}; text.is_possible) rank = rank_for(text.value, choose);
        } else if constexpr (number_type<key> ? number_for<std::remove_cv_t<Given>, key>
                                              : std::is_same_v<Given, key>) {
            if constexpr (std::is_floating_point_v<Given>)
                if (x != x)
                    return row_or_none<Table>(
                        std::size(Table));  // NOLINT(misc-redundant-expression): a NaN.
            rank = rank_for(x, choose);
        } else {
            using error [[maybe_unused]] = raised<sizeof(unfit_argument<key, Given>)>;
        }
        return row_or_none<Table>(rank < sorted::count ? sorted::position(rank) : std::size(Table));
    }

    static constexpr std::size_t rank_for(const auto& value, const auto& choose) {
        const auto order_at = [&value = value](std::size_t rank) {
            return order_keys<Reader::any_case>(Reader::of(Table[sorted::position(rank)]), value);
        };
        const std::size_t above =
            first_not_below(sorted::count, [&](std::size_t rank) { return order_at(rank) < 0; });
        return choose(above, above != sorted::count && order_at(above) == 0, value);
    }
};

template <const auto& Table, class... Reader>
struct earliest_rows {
    using rows = keyed_rows_of<Table, key_set<row_in<Table>, Reader...>>;
    using sorted = sorted_rows<rows>;

    static constexpr auto make()
        requires(!std::is_copy_constructible_v<row_in<Table>>)
    {
        return refuse_index<bad_index<index_fault::not_copyable, row_in<Table>>>(),
               std::array<int, 0>{};
    }

    static constexpr auto make()
        requires std::is_copy_constructible_v<row_in<Table>>
    {
        return []<std::size_t... Rank>(std::index_sequence<Rank...> /*all*/) {
            [[maybe_unused]] const row_in<Table>* const all = rows::rows();
            return std::array<row_in<Table>, sorted::count>{all[sorted::position(Rank)]...};
        }(std::make_index_sequence<sorted::count>{});
    }
};

}  // namespace detail

/// `.at_most(x)`, `.at_least(x)` and `.nearest(x)` point to a row, or are null. A tie goes to the
/// lower key, and then to the earliest row. Each is a binary search.
template <const auto& Table, detail::key_spec Key = detail::own_row{}>
inline constexpr auto order_by = detail::checked_index<detail::ordered_index, true, Table, Key>();

/// A `std::array` with the earliest row of each key, in the order of the keys.
template <const auto& Table, detail::key_spec... Keys>
inline constexpr auto first_by =
    detail::checked_index<detail::earliest_rows, true, Table, Keys...>();

}  // namespace foregone
