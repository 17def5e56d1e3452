<!-- The sounds of Arena. A sound has one voice, so each tune plays its own bass notes between its phrases.
     Every bar starts a new line, and the tunes are quiet enough to lie under the effects. -->
<part>
  <sounds>
    <sound name="zap" wave="triangle"><volume>0.24</volume><note pitch="A6" to="A4">0.1</note></sound>
    <sound name="scatter" wave="noise">
      <volume>0.3</volume><note pitch="C6" to="C4">0.05</note><note pitch="G4" to="C2">0.13</note>
    </sound>
    <sound name="launch" wave="noise">
      <volume>0.24</volume><note pitch="C3" to="G3" wave="triangle">0.04</note><note pitch="C3" to="C6">0.26</note>
    </sound>
    <sound name="lob" wave="sine">
      <volume>0.28</volume><note pitch="C3" to="C5">0.07</note><note pitch="C5" to="G4">0.06</note>
    </sound>
    <sound name="boom" wave="noise">
      <volume>0.42</volume><note pitch="G4" to="C3">0.07</note><note pitch="C3" to="G1" wave="triangle">0.06</note>
      <note pitch="C3" to="C1">0.4</note>
    </sound>
    <sound name="punch" wave="triangle">
      <volume>0.34</volume><note pitch="C5" wave="noise">0.025</note><note pitch="A3" to="A2">0.07</note>
    </sound>
    <sound name="ouch" wave="triangle">
      <volume>0.26</volume><note pitch="E5" to="A5">0.03</note><note pitch="A5" to="C5">0.1</note>
    </sound>
    <sound name="knockout" wave="triangle">
      <volume>0.28</volume><note pitch="G5" to="E5">0.08</note><note pitch="E5" to="C5">0.08</note>
      <note pitch="C5" to="C3">0.24</note><note pitch="C2" wave="noise">0.07</note>
    </sound>
    <sound name="jump" wave="sine"><volume>0.16</volume><note pitch="D4" to="D5">0.11</note></sound>
    <sound name="pickup" wave="triangle">
      <volume>0.24</volume><note pitch="G5">0.05</note><note pitch="C6">0.05</note><note pitch="E6">0.09</note>
    </sound>
    <sound name="drop" wave="triangle">
      <volume>0.22</volume><note pitch="E4">0.05</note><note pitch="A3" to="E3">0.08</note>
    </sound>
    <sound name="heal" wave="sine">
      <volume>0.2</volume><note pitch="C5">0.07</note><note pitch="E5">0.07</note><note pitch="G5">0.07</note>
      <note pitch="E5">0.05</note><note pitch="G5">0.07</note><note pitch="C6">0.16</note>
    </sound>
    <sound name="boost" wave="triangle">
      <volume>0.22</volume><note pitch="C4" to="C5">0.08</note><note pitch="G4" to="G5">0.08</note>
      <note pitch="C5" to="E6">0.14</note>
    </sound>
    <sound name="whistle" wave="sine">
      <volume>0.14</volume><note pitch="C6" to="A6">0.11</note><rest>0.05</rest><note pitch="D6" to="B5">0.07</note>
      <note pitch="B5" to="B6">0.17</note>
    </sound>
    <sound name="swap" wave="sine">
      <volume>0.22</volume><note pitch="C4" to="C6">0.14</note><note pitch="C6" to="C4">0.14</note>
      <note pitch="G4" to="G5">0.1</note>
    </sound>
    <sound name="morph" wave="triangle">
      <volume>0.22</volume><note pitch="C5" to="E5">0.05</note><note pitch="Bb4" to="F#5">0.05</note>
      <note pitch="D5" to="G#5">0.05</note><note pitch="C5" to="Bb5">0.05</note><note pitch="E5" to="C6">0.05</note>
      <note pitch="E6">0.1</note>
    </sound>
    <sound name="door" wave="triangle">
      <volume>0.24</volume><note pitch="C3" wave="noise">0.04</note><note pitch="G3" to="D4">0.09</note>
      <note pitch="D4" to="G4">0.12</note>
    </sound>
    <sound name="flag" wave="square">
      <volume>0.1</volume><note pitch="G4">0.08</note><note pitch="C5">0.08</note><note pitch="E5">0.08</note>
      <note pitch="G5">0.12</note><note pitch="E5">0.06</note><note pitch="G5">0.2</note>
    </sound>
    <sound name="arrive" wave="sine">
      <volume>0.18</volume><note pitch="G3" to="G5">0.16</note><note pitch="D5">0.05</note><note pitch="G5">0.08</note>
    </sound>
    <sound name="choose" wave="triangle">
      <volume>0.2</volume><note pitch="E5">0.035</note><note pitch="A5">0.06</note>
    </sound>
    <sound name="cleared" wave="triangle">
      <volume>0.3</volume><note pitch="G4">0.11</note><note pitch="C5">0.11</note><note pitch="E5">0.11</note>
      <note pitch="G5">0.2</note><rest>0.02</rest><note pitch="F5">0.11</note><note pitch="A5">0.2</note>
      <rest>0.02</rest><note pitch="G5">0.11</note><note pitch="B5">0.11</note><note pitch="C6">0.45</note>
    </sound>
    <sound name="failed" wave="triangle">
      <volume>0.3</volume><note pitch="G4" to="F#4">0.24</note><rest>0.04</rest><note pitch="F4" to="E4">0.24</note>
      <rest>0.04</rest><note pitch="Eb4" to="D4">0.24</note><rest>0.04</rest><note pitch="Db4" to="G3">0.6</note>
    </sound>

    <!-- A jaunty march in C. 16 bars of 1.6 seconds. -->
    <sound name="titleTune" wave="triangle">
      <volume>0.11</volume>
      <note pitch="C3">0.2</note><note pitch="G4">0.2</note><note pitch="C5">0.2</note><note pitch="E5">0.2</note>
      <note pitch="G5">0.6</note><note pitch="E5">0.2</note>
      <note pitch="F5">0.2</note><note pitch="E5">0.2</note><note pitch="D5">0.2</note><note pitch="C5">0.2</note>
      <note pitch="D5">0.4</note><note pitch="G3">0.24</note><rest>0.16</rest>
      <note pitch="A3">0.2</note><note pitch="A4">0.2</note><note pitch="C5">0.2</note><note pitch="E5">0.2</note>
      <note pitch="A5">0.6</note><note pitch="G5">0.2</note>
      <note pitch="F5">0.2</note><note pitch="E5">0.2</note><note pitch="D5">0.2</note><note pitch="E5">0.2</note>
      <note pitch="C5">0.4</note><note pitch="E3">0.24</note><rest>0.16</rest>
      <note pitch="F3">0.2</note><note pitch="A4">0.2</note><note pitch="C5">0.2</note><note pitch="F5">0.2</note>
      <note pitch="A5">0.4</note><note pitch="F5">0.4</note>
      <note pitch="G5">0.4</note><note pitch="E5">0.2</note><note pitch="C5">0.2</note><note pitch="G4">0.4</note>
      <note pitch="C3">0.24</note><rest>0.16</rest>
      <note pitch="D3">0.2</note><note pitch="F#4">0.2</note><note pitch="A4">0.2</note><note pitch="C5">0.2</note>
      <note pitch="F#5">0.4</note><note pitch="D5">0.4</note>
      <note pitch="G5">0.8</note><note pitch="G3">0.24</note><rest>0.16</rest><note pitch="B3">0.24</note>
      <rest>0.16</rest>
      <note pitch="C3">0.2</note><note pitch="G4">0.2</note><note pitch="C5">0.2</note><note pitch="E5">0.2</note>
      <note pitch="G5">0.6</note><note pitch="E5">0.2</note>
      <note pitch="F5">0.2</note><note pitch="E5">0.2</note><note pitch="D5">0.2</note><note pitch="C5">0.2</note>
      <note pitch="D5">0.4</note><note pitch="G3">0.24</note><rest>0.16</rest>
      <note pitch="A3">0.2</note><note pitch="A4">0.2</note><note pitch="C5">0.2</note><note pitch="E5">0.2</note>
      <note pitch="A5">0.4</note><note pitch="B5">0.4</note>
      <note pitch="C6">0.6</note><note pitch="B5">0.2</note><note pitch="A5">0.4</note><note pitch="E5">0.4</note>
      <note pitch="F3">0.2</note><note pitch="A5">0.2</note><note pitch="G5">0.2</note><note pitch="F5">0.2</note>
      <note pitch="Ab5">0.6</note><note pitch="F5">0.2</note>
      <note pitch="G5">0.4</note><note pitch="E5">0.2</note><note pitch="C5">0.2</note><note pitch="A4">0.4</note>
      <note pitch="A3">0.24</note><rest>0.16</rest>
      <note pitch="D5">0.2</note><note pitch="F5">0.2</note><note pitch="E5">0.2</note><note pitch="D5">0.2</note>
      <note pitch="G4">0.4</note><note pitch="B4">0.4</note>
      <note pitch="C5">0.8</note><note pitch="G3">0.24</note><rest>0.16</rest><note pitch="G2">0.24</note>
      <rest>0.16</rest>
    </sound>

    <!-- A driving riff in A minor, then a tune over it. 16 bars of 1.44 seconds. -->
    <sound name="battleTune" wave="triangle">
      <volume>0.1</volume>
      <note pitch="A2">0.18</note><note pitch="A3">0.18</note><note pitch="C6" wave="noise">0.02</note><rest>0.16</rest>
      <note pitch="A3">0.18</note><note pitch="C4">0.18</note><note pitch="A3">0.18</note><note pitch="D4">0.18</note>
      <note pitch="E4">0.18</note>
      <note pitch="A2">0.18</note><note pitch="A3">0.18</note><note pitch="C6" wave="noise">0.02</note><rest>0.16</rest>
      <note pitch="G4">0.18</note><note pitch="E4">0.18</note><note pitch="D4">0.18</note><note pitch="C4">0.18</note>
      <note pitch="D4">0.18</note>
      <note pitch="A2">0.18</note><note pitch="A3">0.18</note><note pitch="C6" wave="noise">0.02</note><rest>0.16</rest>
      <note pitch="A3">0.18</note><note pitch="C4">0.18</note><note pitch="A3">0.18</note><note pitch="D4">0.18</note>
      <note pitch="Eb4">0.18</note>
      <note pitch="E4">0.36</note><note pitch="G4">0.18</note><note pitch="E4">0.18</note><note pitch="B3">0.18</note>
      <note pitch="E3">0.18</note><note pitch="C6" wave="noise">0.02</note><rest>0.34</rest>
      <note pitch="A4">0.54</note><note pitch="C5">0.18</note><note pitch="E5">0.36</note><note pitch="A3">0.18</note>
      <note pitch="D5">0.18</note>
      <note pitch="C5">0.18</note><note pitch="D5">0.18</note><note pitch="C5">0.18</note><note pitch="A4">0.18</note>
      <note pitch="G4">0.36</note><note pitch="E3">0.18</note><note pitch="G4">0.18</note>
      <note pitch="F4">0.54</note><note pitch="A4">0.18</note><note pitch="C5">0.36</note><note pitch="F3">0.18</note>
      <note pitch="D5">0.18</note>
      <note pitch="B4">0.36</note><note pitch="G4">0.18</note><note pitch="B4">0.18</note><note pitch="D5">0.36</note>
      <note pitch="G3">0.18</note><note pitch="C6" wave="noise">0.02</note><rest>0.16</rest>
      <note pitch="A4">0.54</note><note pitch="C5">0.18</note><note pitch="E5">0.36</note><note pitch="A3">0.18</note>
      <note pitch="G5">0.18</note>
      <note pitch="A5">0.36</note><note pitch="G5">0.18</note><note pitch="E5">0.18</note><note pitch="D5">0.36</note>
      <note pitch="C5">0.18</note><note pitch="D5">0.18</note>
      <note pitch="F5">0.36</note><note pitch="F3">0.18</note><note pitch="E5">0.18</note><note pitch="D5">0.36</note>
      <note pitch="D3">0.18</note><note pitch="C5">0.18</note>
      <note pitch="B4">0.36</note><note pitch="G#4">0.18</note><note pitch="B4">0.18</note><note pitch="E5">0.36</note>
      <note pitch="E3">0.18</note><note pitch="C6" wave="noise">0.02</note><rest>0.16</rest>
      <note pitch="D3">0.18</note><note pitch="D5">0.18</note><note pitch="F5">0.18</note><note pitch="D5">0.18</note>
      <note pitch="A4">0.18</note><note pitch="D5">0.18</note><note pitch="F5">0.36</note>
      <note pitch="C3">0.18</note><note pitch="C5">0.18</note><note pitch="E5">0.18</note><note pitch="C5">0.18</note>
      <note pitch="A4">0.18</note><note pitch="C5">0.18</note><note pitch="E5">0.36</note>
      <note pitch="F3">0.18</note><note pitch="C5">0.18</note><note pitch="A4">0.18</note><note pitch="F4">0.18</note>
      <note pitch="G3">0.18</note><note pitch="D5">0.18</note><note pitch="B4">0.18</note><note pitch="G4">0.18</note>
      <note pitch="E5">0.18</note><note pitch="D5">0.18</note><note pitch="B4">0.18</note><note pitch="G#4">0.18</note>
      <note pitch="E4">0.18</note><note pitch="E3">0.18</note><note pitch="C6" wave="noise">0.02</note><rest>0.34</rest>
    </sound>

    <!-- A tiptoe in D minor. 12 bars of 1.8 seconds. -->
    <sound name="missionTune" wave="triangle">
      <volume>0.1</volume>
      <note pitch="D3">0.27</note><rest>0.18</rest><note pitch="A3">0.27</note><rest>0.18</rest>
      <note pitch="D4">0.225</note><note pitch="E4">0.225</note><note pitch="F4">0.27</note><rest>0.18</rest>
      <note pitch="G#4">0.225</note><note pitch="A4">0.45</note><note pitch="F4">0.225</note>
      <note pitch="D4">0.27</note><rest>0.18</rest><note pitch="A2">0.27</note><rest>0.18</rest>
      <note pitch="Bb2">0.27</note><rest>0.18</rest><note pitch="F3">0.27</note><rest>0.18</rest>
      <note pitch="D4">0.225</note><note pitch="F4">0.225</note><note pitch="Bb4">0.27</note><rest>0.18</rest>
      <note pitch="A4">0.675</note><note pitch="G4">0.225</note><note pitch="E4">0.27</note><rest>0.18</rest>
      <note pitch="A2">0.27</note><rest>0.18</rest>
      <note pitch="D3">0.27</note><rest>0.18</rest><note pitch="A3">0.27</note><rest>0.18</rest>
      <note pitch="F4">0.225</note><note pitch="A4">0.225</note><note pitch="D5">0.27</note><rest>0.18</rest>
      <note pitch="C#5">0.225</note><note pitch="D5">0.45</note><note pitch="A4">0.225</note>
      <note pitch="F4">0.27</note><rest>0.18</rest><note pitch="D3">0.27</note><rest>0.18</rest>
      <note pitch="G3">0.225</note><note pitch="G4">0.225</note><note pitch="Bb4">0.225</note>
      <note pitch="G4">0.225</note><note pitch="A3">0.225</note><note pitch="E4">0.225</note>
      <note pitch="C#4">0.225</note><note pitch="E4">0.225</note>
      <note pitch="D4">0.9</note><note pitch="C6" wave="noise">0.02</note><rest>0.43</rest><note pitch="C3">0.27</note>
      <rest>0.18</rest>
      <note pitch="F3">0.225</note><note pitch="A4">0.225</note><note pitch="C5">0.675</note>
      <note pitch="Bb4">0.225</note><note pitch="A4">0.45</note>
      <note pitch="C3">0.225</note><note pitch="G4">0.225</note><note pitch="E5">0.675</note>
      <note pitch="D5">0.225</note><note pitch="C5">0.45</note>
      <note pitch="D5">0.45</note><note pitch="Bb4">0.225</note><note pitch="G4">0.225</note>
      <note pitch="F5">0.45</note><note pitch="D5">0.225</note><note pitch="Bb4">0.225</note>
      <note pitch="A4">0.45</note><note pitch="G#4">0.225</note><note pitch="A4">0.225</note>
      <note pitch="C#4">0.27</note><rest>0.18</rest><note pitch="A2">0.27</note><rest>0.18</rest>
    </sound>

    <!-- A galloping showdown in E minor. 12 bars of 1.68 seconds. -->
    <sound name="duelTune" wave="triangle">
      <volume>0.1</volume>
      <note pitch="E3">0.168</note><rest>0.112</rest><note pitch="B3">0.14</note><note pitch="E3">0.168</note>
      <rest>0.112</rest><note pitch="B3">0.14</note><note pitch="E4">0.28</note><note pitch="G4">0.14</note>
      <note pitch="B4">0.42</note>
      <note pitch="C5">0.28</note><note pitch="B4">0.14</note><note pitch="G4">0.28</note><note pitch="A4">0.14</note>
      <note pitch="B4">0.42</note><note pitch="E3">0.168</note><rest>0.112</rest><note pitch="B3">0.14</note>
      <note pitch="F3">0.168</note><rest>0.112</rest><note pitch="C4">0.14</note><note pitch="F3">0.168</note>
      <rest>0.112</rest><note pitch="C4">0.14</note><note pitch="F4">0.28</note><note pitch="A4">0.14</note>
      <note pitch="C5">0.42</note>
      <note pitch="B4">0.28</note><note pitch="A4">0.14</note><note pitch="G4">0.28</note><note pitch="F4">0.14</note>
      <note pitch="E4">0.42</note><note pitch="C6" wave="noise">0.02</note><rest>0.4</rest>
      <note pitch="E5">0.7</note><note pitch="B4">0.14</note><note pitch="G5">0.42</note><note pitch="F#5">0.28</note>
      <note pitch="E5">0.14</note>
      <note pitch="D5">0.7</note><note pitch="A4">0.14</note><note pitch="F#5">0.42</note><note pitch="D3">0.168</note>
      <rest>0.112</rest><note pitch="A3">0.14</note>
      <note pitch="C5">0.7</note><note pitch="G4">0.14</note><note pitch="E5">0.42</note><note pitch="D5">0.28</note>
      <note pitch="C5">0.14</note>
      <note pitch="B4">0.84</note><note pitch="B2">0.168</note><rest>0.112</rest><note pitch="F#3">0.14</note>
      <note pitch="B3">0.42</note>
      <note pitch="A3">0.14</note><note pitch="C5">0.14</note><note pitch="E5">0.14</note><note pitch="A5">0.42</note>
      <note pitch="G5">0.28</note><note pitch="F#5">0.14</note><note pitch="E5">0.42</note>
      <note pitch="G3">0.14</note><note pitch="B4">0.14</note><note pitch="E5">0.14</note><note pitch="G5">0.42</note>
      <note pitch="F#5">0.28</note><note pitch="E5">0.14</note><note pitch="B4">0.42</note>
      <note pitch="C5">0.14</note><note pitch="B4">0.14</note><note pitch="A4">0.14</note><note pitch="E5">0.42</note>
      <note pitch="F5">0.14</note><note pitch="E5">0.14</note><note pitch="C5">0.14</note><note pitch="A4">0.42</note>
      <note pitch="B4">0.42</note><note pitch="D#5">0.42</note><note pitch="F#4">0.28</note>
      <note pitch="D#4">0.14</note><note pitch="B3">0.252</note><rest>0.168</rest>
    </sound>

    <!-- A slow waltz in F. 16 bars of 1.8 seconds. -->
    <sound name="calmTune" wave="sine">
      <volume>0.07</volume>
      <note pitch="F3">0.3</note><note pitch="C4">0.3</note><note pitch="A4">0.9</note><note pitch="G4">0.3</note>
      <note pitch="F4">0.6</note><note pitch="A4">0.6</note><note pitch="C5">0.6</note>
      <note pitch="Bb3">0.3</note><note pitch="F4">0.3</note><note pitch="D5">0.9</note><note pitch="C5">0.3</note>
      <note pitch="A4">1.5</note><rest>0.3</rest>
      <note pitch="G3">0.3</note><note pitch="D4">0.3</note><note pitch="Bb4">0.9</note><note pitch="A4">0.3</note>
      <note pitch="G4">0.6</note><note pitch="F4">0.6</note><note pitch="D4">0.6</note>
      <note pitch="C4">0.3</note><note pitch="E4">0.3</note><note pitch="G4">0.6</note><note pitch="A4">0.3</note>
      <note pitch="Bb4">0.3</note>
      <note pitch="G4">1.5</note><rest>0.3</rest>
      <note pitch="F3">0.3</note><note pitch="C4">0.3</note><note pitch="A4">0.9</note><note pitch="C5">0.3</note>
      <note pitch="F5">0.9</note><note pitch="E5">0.3</note><note pitch="D5">0.6</note>
      <note pitch="Bb3">0.3</note><note pitch="F4">0.3</note><note pitch="D5">0.6</note><note pitch="Db5">0.6</note>
      <note pitch="C5">1.2</note><note pitch="A4">0.6</note>
      <note pitch="G3">0.3</note><note pitch="D4">0.3</note><note pitch="Bb4">0.6</note><note pitch="A4">0.3</note>
      <note pitch="G4">0.3</note>
      <note pitch="C4">0.3</note><note pitch="G4">0.3</note><note pitch="A4">0.6</note><note pitch="E4">0.6</note>
      <note pitch="F4">1.8</note>
      <note pitch="A3">0.6</note><note pitch="C4">0.6</note><rest>0.6</rest>
    </sound>
  </sounds>
</part>
