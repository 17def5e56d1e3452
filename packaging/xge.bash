# shellcheck shell=bash
# `xge complete` prints the words that fit, and a last line ":files" if the names of files fit too.
_xge() {
  local word
  COMPREPLY=()
  while IFS= read -r word; do
    if [[ $word == :files ]]; then
      compopt -o filenames
      mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$2")
    else
      COMPREPLY+=("$word")
    fi
  done < <(xge complete -- "${COMP_LINE:0:COMP_POINT}" 2>/dev/null)
}
complete -F _xge xge xgegui
