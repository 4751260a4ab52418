/* Runs the commands of a line. */
#include "commands.h"
#include "parts.h"
#include "print.h"

void start_motor(void) { print(" started"); }
void stop_motor(void) { print(" stopped"); }
void show_status(void) { print(" ready"); }

void run_commands(const char* line) {
    print("commands:");
    while (*line != '\0') {
        size_t length = 0;
        while (line[length] != '\0' && line[length] != ' ') ++length;
        const struct command* const found = find_command(line, length);
        if (found != NULL) {
            found->run();
        } else {
            print(" unknown");
        }
        line += line[length] == ' ' ? length + 1 : length;
    }
    print("\n");
}
