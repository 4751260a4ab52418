// FOREGONE_EXPORT_FIND, for each kind of C declaration.
#include <cstddef>
#include <cstdint>
#include <foregone/lookup.hpp>
#include <foregone/table.hpp>

#include "../support/catch.hpp"

struct device {
    const char* name;
    std::uint8_t mac[6];
    std::uint16_t port;
};

struct pin {
    std::uint8_t bank;
    std::uint8_t number;
};

extern "C" {
const device* device_named(const char* name);
const device* device_in_buffer(const std::uint8_t* name, int length, unsigned port);
bool is_device(const std::uint8_t mac[6]);
int position_of_pin(const pin* wanted);
bool is_pin(pin wanted);
}

constexpr device devices[] = {{"pump", {1, 2}, 80}, {"", {1, 3}, 502}};
constexpr pin pins[] = {{2, 13}, {0, 5}};

FOREGONE_EXPORT_FIND(device_named, foregone::index_by<devices, &device::name>);
FOREGONE_EXPORT_FIND(device_in_buffer, foregone::index_by<devices, &device::name, &device::port>);
FOREGONE_EXPORT_FIND(is_device, foregone::index_by<devices, &device::mac>);
FOREGONE_EXPORT_FIND(position_of_pin, foregone::index_by<foregone::packed<pins>>);
FOREGONE_EXPORT_FIND(is_pin, foregone::index_by<pins>);

TEST_CASE("an exported lookup takes what its declaration does", "[lookup]") {
    CHECK(device_named("pump") == &devices[0]);
    CHECK(device_named("") == &devices[1]);
    CHECK(device_named(nullptr) == nullptr);

    const std::uint8_t buffer[] = {'p', 'u', 'm', 'p', 1, 3};
    CHECK(device_in_buffer(buffer, 4, 80) == &devices[0]);
    CHECK(device_in_buffer(buffer, 4, 0x1'0050) == nullptr);
    CHECK(device_in_buffer(buffer, -1, 80) == nullptr);
    CHECK(device_in_buffer(nullptr, 0, 502) == &devices[1]);

    CHECK(is_device(devices[1].mac));
    CHECK(!is_device(buffer));
    CHECK(!is_device(nullptr));

    const pin unused{0, 6};
    CHECK(position_of_pin(&pins[1]) == 1);
    CHECK(position_of_pin(&unused) == -1);
    CHECK(position_of_pin(nullptr) == -1);
    CHECK(is_pin({2, 13}));
}
