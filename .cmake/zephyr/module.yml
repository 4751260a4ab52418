name: foregone
build:
  cmake: zephyr
  kconfig: zephyr/Kconfig
