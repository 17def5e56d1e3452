# `xge complete` prints the words that fit, and a last line ":files" if the names of files fit too.
function __xge_complete
    for word in (xge complete -- (commandline -cp) 2>/dev/null)
        if test $word = :files
            __fish_complete_path (commandline -ct)
        else
            printf '%s\n' $word
        end
    end
end
complete -c xge -c xgegui -f -a '(__xge_complete)'
