# Fills the man page in from the program's own --help, so that the two cannot differ.
# The texts hold semicolons, so they stay quoted and never become lists.
cmake_policy(VERSION 3.22)

# Sets `usage`, `description` and `entries` from the help of one command, or of the window for none.
function(read_help program)
    execute_process(COMMAND "${program}" ${ARGN} --help --language en
        OUTPUT_VARIABLE help ENCODING UTF-8 COMMAND_ERROR_IS_FATAL ANY)
    string(REPLACE "\\" "\\e" help "${help}")
    if(NOT help MATCHES "^Usage: ([^\n]+)\n([^\n]+)\n.*\nOptions:(\n.*)")
        message(FATAL_ERROR "The help of “halfplane ${ARGN}” has an unknown layout:\n${help}")
    endif()
    set(usage "${CMAKE_MATCH_1}" PARENT_SCOPE)
    set(description "${CMAKE_MATCH_2}" PARENT_SCOPE)

    string(REPLACE "\n\nArguments:" "" entries "${CMAKE_MATCH_3}")
    string(REGEX REPLACE "\n   +([a-z]+: )" "\n.br\n\\1" entries "${entries}") # a line for each model
    string(REGEX REPLACE "\n   +" " " entries "${entries}")
    string(REGEX REPLACE "\n  ([^ ]+( [^ ]+)*)  +" "\n.TP\n\\\\fB\\1\\\\fR\n\\\\&" entries "${entries}")
    string(REGEX REPLACE " <([^>]+)>\\\\fR" " \\\\fI\\1\\\\fR" entries "${entries}")
    set(entries "${entries}.TP\n" PARENT_SCOPE) # so that every entry ends alike
endfunction()

# Takes from `entries` those that `common` has too.
function(drop_common common)
    while(common MATCHES "\n\\.TP(\n[^\n]+\n[^\n]+(\n\\.br\n[^\n]+)*)(.*)")
        set(common "${CMAKE_MATCH_3}")
        string(REPLACE "\n.TP${CMAKE_MATCH_1}\n.TP" "\n.TP" entries "${entries}")
    endwhile()
    set(entries "${entries}" PARENT_SCOPE)
endfunction()

function(write_man_page program template output)
    execute_process(COMMAND "${program}" --version OUTPUT_VARIABLE version OUTPUT_STRIP_TRAILING_WHITESPACE)
    execute_process(COMMAND "${program}" --help --language en OUTPUT_VARIABLE overview)
    string(REGEX MATCHALL "\n  halfplane [a-z]+" commands "${overview}")
    list(TRANSFORM commands REPLACE "\n  halfplane " "")

    read_help("${program}")
    set(summary "${description}")
    set(synopsis "${usage}")
    set(options "${entries}")
    foreach(command IN LISTS commands)
        read_help("${program}" ${command})
        if(usage MATCHES SOURCE)
            drop_common("${options}")
            string(APPEND description "\nIt takes all the options above, and these:")
        endif()
        string(APPEND synopsis "\n.br\n${usage}")
        string(APPEND sections ".SS ${usage}\n${description}${entries}")
    endforeach()

    foreach(part IN ITEMS options sections)
        string(REGEX REPLACE "\\.TP\n(\\.SS|$)" "\\1" ${part} "${${part}}")
        string(REPLACE "-" "\\-" ${part} "${${part}}")
        string(STRIP "${${part}}" ${part})
    endforeach()
    string(TIMESTAMP date "%Y-%m-%d" UTC)
    configure_file("${template}" "${output}" @ONLY)
endfunction()
