/// Tells a lambda that takes other arguments from one whose body does not compile. After an error
/// in the body, a compiler goes on as if the lambda did not take them.
#pragma once

#include <string_view>
#include <type_traits>

namespace foregone::detail {

struct any_argument {
    any_argument(const auto& /*value*/);  // NOLINT(google-explicit-constructor)
};

/// Its own call suits the object better than the lambda's, and the arguments worse. So a call is
/// ambiguous just if the lambda takes them, and the lambda's body is not needed.
template <class Lambda, class... Arguments>
struct rival_call : Lambda {
    using Lambda::operator();
    void operator()(std::conditional_t<true, any_argument, Arguments>...);
};

/// Any other class may have a call that is deleted or ambiguous, which has had no error.
template <class T>
constexpr bool is_lambda() {
    const std::string_view name = __PRETTY_FUNCTION__;
#ifdef __clang__
    return name.substr(name.rfind("[T = ") + 5).starts_with("(lambda");
#else
    return name.ends_with(")>]") && name.find("<lambda") != std::string_view::npos;
#endif
}

/// Whether the lambda's body has an error for these arguments. It must be asked before anything
/// else tries the call.
template <class Lambda, class... Arguments>
constexpr bool breaks_on() {
    if constexpr (std::is_class_v<Lambda> && !requires { &Lambda::operator(); })
        if constexpr (is_lambda<Lambda>())
            if constexpr (!requires(rival_call<Lambda, Arguments...> call) {
                              call(std::declval<Arguments>()...);
                          })
                return !std::is_invocable_v<const Lambda&, Arguments...>;
    return false;
}

}  // namespace foregone::detail
