# Completion for bash, and for zsh after bashcompinit. The words come from the program, so they are never stale.
_scoria() {
    local -r word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} program=${COMP_WORDS[0]} command=${COMP_WORDS[1]}
    local words
    if ((COMP_CWORD == 1)); then
        words=$("$program" --help 2>&1 | sed -n '/^Subcommands/I,$ s/^  \([a-z]\+\) .*/\1/p')
    elif [[ $word == -* ]]; then
        words=$("$program" "$command" --help 2>&1 | grep -o -- '--[a-z-]\+')
    elif [[ $before == --backend ]]; then
        words="auto cpu gpu"
    elif ((COMP_CWORD == 2)) && [[ $command =~ ^(run|view|render|examples|ensemble|forecast|paths|calibrate)$ ]]; then
        words=$("$program" examples 2>/dev/null | cut -d ' ' -f 1)
        COMPREPLY=($(compgen -W "$words" -- "$word"))
        compopt -o filenames 2>/dev/null
        while IFS= read -r words; do COMPREPLY+=("$words"); done < <(compgen -f -- "$word")
        return
    fi
    COMPREPLY=($(compgen -W "$words" -- "$word"))
}
complete -o default -F _scoria scoria
