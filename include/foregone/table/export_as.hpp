/// Defines what a user's C header declares, with the very type that it has there.
///
/// A `Spec` is what FOREGONE_EXPORT_AS makes of its arguments: the `declared` type, the `members`
/// and the `source`.
#pragma once

#include "../problem/diagnostics.hpp"
#include "member_list.hpp"

namespace foregone::detail {

/// A row that can be assigned even if it is an array.
template <class Row>
struct boxed {
    Row row;
};

/// The base of a `Spec`. If the user's name is unknown, the compiler says so and finds this
/// `declared` instead, which adds no error.
struct undeclared_export {
    using declared = const absent;
};

template <class Spec>
struct export_plan {
    using declared = typename Spec::declared;
    using source = std::remove_cvref_t<decltype(Spec::source)>;
    using row = std::remove_cv_t<std::remove_extent_t<declared>>;

    static constexpr bool is_table = std::is_array_v<declared>;
    static constexpr std::size_t count = [] {
        if constexpr (is_table && has_elements<source>) return length_of<source>;
        return std::size_t{1};
    }();

    /// C has no empty arrays, so an empty table has one zeroed row.
    static constexpr std::size_t length = count == 0 ? 1 : count;
    using defined = std::conditional_t<std::is_unbounded_array_v<declared>,
                                       std::remove_extent_t<declared>[length], declared>;
    using storage = std::array<boxed<row>, length>;

    static constexpr decltype(auto) row_at([[maybe_unused]] std::size_t index) {
        if constexpr (is_table) {
            return Spec::source[index];
        } else {
            return (Spec::source);
        }
    }

    /// Returns something whose `type` is the first error that the types show, or void.
    static constexpr auto check() {
        if constexpr (!std::is_const_v<declared>) {
            return export_error<export_fault::not_const>{};
        } else if constexpr (problem<source>) {
            return export_error<export_fault::a_problem>{};
        } else if constexpr (is_table && !has_elements<source>) {
            return export_error<export_fault::not_a_table>{};
        } else if constexpr (!is_table &&
                             requires { requires std::is_class_v<typename source::value_type>; }) {
            return export_error<export_fault::not_one_row>{};
        } else if constexpr (std::is_bounded_array_v<declared> &&
                             std::extent_v<declared> != length) {
            return export_error<export_fault::wrong_length, expected<length>,
                                found<std::extent_v<declared>>>{};
        } else {
            return Spec::members::template check<row, std::remove_cvref_t<decltype(row_at(0))>>();
        }
    }

    /// Few enough for one evaluation, at some dozens of steps for each byte.
    static constexpr std::size_t chunk_rows = 2048 / sizeof(row) + 1;
    using chunks = std::make_index_sequence<(count + chunk_rows - 1) / chunk_rows>;

    struct chunk {
        boxed<row> rows[count < chunk_rows ? length : chunk_rows]{};
        std::size_t size = 0;
        std::size_t misfit = 0;  ///< As from `fill_row`, for the row after those.
    };

    template <std::size_t Chunk>
    static constexpr chunk filled = [] {
        chunk part;
        for (std::size_t i = Chunk * chunk_rows; i != count && part.size != chunk_rows;
             ++i, ++part.size)
            if ((part.misfit = Spec::members::fill_row(part.rows[part.size].row, row_at(i))) != 0)
                break;
        return part;
    }();

    struct place {
        std::size_t row, member;
    };

    template <std::size_t... Chunk>
    static constexpr place first_misfit(std::index_sequence<Chunk...> /*all*/) {
        place at{};
        for (const chunk* part : std::array<const chunk*, sizeof...(Chunk)>{&filled<Chunk>...})
            if (at.member == 0) at = {at.row + part->size, part->misfit};
        return at;
    }

    template <std::size_t... Chunk>
    static constexpr storage join(std::index_sequence<Chunk...> /*all*/) {
        storage all{};
        [[maybe_unused]] boxed<row>* to = all.data();
        for (const chunk* part : std::array<const chunk*, sizeof...(Chunk)>{&filled<Chunk>...})
            for (std::size_t i = 0, size = part->size; i != size; ++i, ++to) *to = part->rows[i];
        return all;
    }
};

template <class Spec>
constexpr auto exported_as() {
    using plan = export_plan<Spec>;
    using mistake = typename decltype(plan::check())::type;
    if constexpr (std::is_same_v<typename plan::row, absent>) {
        return typename plan::storage{};
    } else if constexpr (!std::is_void_v<mistake>) {
        using error [[maybe_unused]] = raised<sizeof(mistake)>;
        return typename plan::storage{};
    } else {
        if constexpr (constexpr auto at = plan::first_misfit(typename plan::chunks{});
                      at.member != 0) {
            using error [[maybe_unused]] =
                raised<sizeof(typename decltype(Spec::members::template too_large<
                                                at.member, in_row<at.row>>())::type)>;
        }
        return plan::join(typename plan::chunks{});
    }
}

}  // namespace foregone::detail

// Applies `each` to up to 86 arguments. Each rescan lets the recursion take one more step.
#define FOREGONE_DETAIL_EACH(each, ...) \
    __VA_OPT__(FOREGONE_DETAIL_RESCAN_3(FOREGONE_DETAIL_STEP(each, __VA_ARGS__)))
#define FOREGONE_DETAIL_STEP(each, first, ...) \
    each(first) __VA_OPT__(FOREGONE_DETAIL_AGAIN FOREGONE_DETAIL_LATER(each, __VA_ARGS__))
#define FOREGONE_DETAIL_LATER ()
#define FOREGONE_DETAIL_AGAIN() FOREGONE_DETAIL_STEP
#define FOREGONE_DETAIL_ALL(...) __VA_ARGS__
#define FOREGONE_DETAIL_RESCAN_1(...) \
    FOREGONE_DETAIL_ALL(FOREGONE_DETAIL_ALL(FOREGONE_DETAIL_ALL(FOREGONE_DETAIL_ALL(__VA_ARGS__))))
#define FOREGONE_DETAIL_RESCAN_2(...) \
    FOREGONE_DETAIL_RESCAN_1(         \
        FOREGONE_DETAIL_RESCAN_1(FOREGONE_DETAIL_RESCAN_1(FOREGONE_DETAIL_RESCAN_1(__VA_ARGS__))))
#define FOREGONE_DETAIL_RESCAN_3(...) \
    FOREGONE_DETAIL_RESCAN_2(         \
        FOREGONE_DETAIL_RESCAN_2(FOREGONE_DETAIL_RESCAN_2(FOREGONE_DETAIL_RESCAN_2(__VA_ARGS__))))

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names.
#define FOREGONE_DETAIL_MEMBER(name)                                                           \
    struct member_##name {                                                                     \
        template <class Object>                                                                \
        static auto type(const Object& object) -> ::std::type_identity<decltype(object.name)>; \
        template <class Object>                                                                \
        static constexpr void visit(Object& object, const auto& use) {                         \
            FOREGONE_DETAIL_USE_MEMBER(object.name)                                            \
        }                                                                                      \
        template <class Object>                                                                \
            requires(Object::template find<#name>.count != 0)                                  \
        static constexpr auto column(const Object& object) {                                   \
            return object.template get<#name>();                                               \
        }                                                                                      \
    };
#define FOREGONE_DETAIL_MEMBER_NAME(name) , member_##name
#define FOREGONE_DETAIL_MEMBERS(...)                                           \
    FOREGONE_DETAIL_EACH(FOREGONE_DETAIL_MEMBER, __VA_ARGS__)                  \
    using members = ::foregone::detail::member_list<void FOREGONE_DETAIL_EACH( \
        FOREGONE_DETAIL_MEMBER_NAME, __VA_ARGS__)>;

// C++ cannot initialise a C array from a constant of another type, so the user's name is a second
// one for a std::array. Mach-O has no aliases, but its compiler lets the one take the other's
// symbol.
#ifdef __APPLE__
#define FOREGONE_DETAIL_SYMBOL(name) __asm__("_" #name)
#define FOREGONE_DETAIL_ALIAS(name)
#else
#define FOREGONE_DETAIL_SYMBOL(name)
#define FOREGONE_DETAIL_ALIAS(name)                 \
    extern FOREGONE_DETAIL_PLAN(name)::defined name \
        __attribute__((alias("foregone_"            \
                             "rows_" #name)));
#endif

#define FOREGONE_DETAIL_PLAN(name) ::foregone::detail::export_plan<export_of_##name>

#define FOREGONE_DETAIL_EXPORT_AS(name, attribute, names, ...)                      \
    static_assert(#names[0] == '(',                                                 \
                  "foregone: list the members in parentheses, as in (brp, sjw).");  \
    _Pragma("GCC diagnostic push")                                                  \
        _Pragma("GCC diagnostic ignored \"-Wconversion\"") struct export_of_##name  \
        : ::foregone::detail::undeclared_export {                                   \
        using declared = decltype(name); /* Include the header that declares it. */ \
        static constexpr const auto& source = __VA_ARGS__;                          \
        FOREGONE_DETAIL_MEMBERS names                                               \
    };                                                                              \
    _Pragma("GCC diagnostic pop") extern "C" {                                      \
        alignas(FOREGONE_DETAIL_PLAN(name)::row)                                    \
            attribute extern constinit const FOREGONE_DETAIL_PLAN(                  \
                name)::storage foregone_rows_##name FOREGONE_DETAIL_SYMBOL(name) =  \
                ::foregone::detail::exported_as<export_of_##name>();                \
    }                                                                               \
    FOREGONE_DETAIL_ALIAS(name)                                                     \
    extern constinit const ::std::size_t name##_count = FOREGONE_DETAIL_PLAN(name)::count
// NOLINTEND(bugprone-macro-parentheses)

/// Defines `name`, which the user's header declares as a struct or an array of them, and
/// `name_count`. `members` lists the struct's members in parentheses, in any order, and each is
/// filled with the row's value of that name. Use it once, at global scope.
#define FOREGONE_EXPORT_AS(name, members, ...) \
    FOREGONE_DETAIL_EXPORT_AS(name, , members, __VA_ARGS__)

/// The same, in a linker section.
#define FOREGONE_EXPORT_AS_IN(name, section_name, members, ...)                            \
    FOREGONE_DETAIL_EXPORT_AS(name, [[gnu::section(section_name)]] [[gnu::used]], members, \
                              __VA_ARGS__)
