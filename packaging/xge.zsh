#compdef xge xgegui
# `xge complete` prints the words that fit, and a last line ":files" if the names of files fit too.
local -a fitting=(${(f)"$(xge complete -- "${words[1,CURRENT-1]} $PREFIX" 2>/dev/null)"})
compadd -- ${fitting:#:files}
if [[ $fitting[-1] == :files ]]; then _files; fi
