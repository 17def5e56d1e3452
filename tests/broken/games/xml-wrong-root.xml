<!-- This is not a game. -->
<map width="10"><layer /></map>
