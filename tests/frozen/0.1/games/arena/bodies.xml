<!-- The kinds of body. Each is some of the traits of abilities.xml, a look from body-art.xml, and its own numbers. -->
<part>
  <variables>
    <!-- A driver asks for a run of kinds, so those with hands come first. -->
    <variable name="ranger">1</variable>
    <variable name="ninja">2</variable>
    <variable name="robot">3</variable>
    <variable name="pilot">4</variable>
    <variable name="slime">5</variable>
    <variable name="wasp">6</variable>
    <variable name="pup">7</variable>
    <variable name="ogre">8</variable>
  </variables>

  <objects>
    <!-- An all-rounder. -->
    <group name="rangers" like="walking fighting handy rangerArt">
      <variables>
        <variable name="kind">ranger</variable>
      </variables>
      <count>4</count>
    </group>

    <!-- Quick and light, with a hard kick. -->
    <group name="ninjas" like="clinging fighting handy ninjaArt">
      <variables>
        <variable name="kind">ninja</variable>
        <variable name="vigour">80</variable>
        <variable name="mass">0.8</variable>
        <variable name="swiftness">4.4</variable>
        <variable name="strength">22</variable>
        <variable name="spring">13</variable>
      </variables>
      <count>4</count>
    </group>

    <!-- Slow, and hard to shift. -->
    <group name="robots" like="walking fighting handy robotArt">
      <variables>
        <variable name="kind">robot</variable>
        <variable name="vigour">150</variable>
        <variable name="mass">3</variable>
        <variable name="swiftness">2.8</variable>
        <variable name="spring">11.2</variable>
      </variables>
      <count>4</count>
    </group>

    <!-- Harmless until it finds a weapon. -->
    <group name="pilots" like="flying handy pilotArt">
      <variables>
        <variable name="kind">pilot</variable>
        <variable name="vigour">70</variable>
        <variable name="mass">0.8</variable>
        <variable name="swiftness">3.2</variable>
      </variables>
      <count>4</count>
    </group>

    <group name="slimes" like="clinging fighting healing slimeArt">
      <variables>
        <variable name="kind">slime</variable>
        <variable name="vigour">60</variable>
        <variable name="mass">1.5</variable>
        <variable name="swiftness">2.6</variable>
        <variable name="strength">12</variable>
      </variables>
      <count>6</count>
    </group>

    <group name="wasps" like="flying fighting waspArt">
      <variables>
        <variable name="kind">wasp</variable>
        <variable name="vigour">35</variable>
        <variable name="mass">0.6</variable>
        <variable name="swiftness">3</variable>
        <variable name="strength">10</variable>
      </variables>
      <count>4</count>
    </group>

    <!-- A pet, or one of a pack. -->
    <group name="pups" like="walking fighting pupArt">
      <variables>
        <variable name="kind">pup</variable>
        <variable name="vigour">30</variable>
        <variable name="mass">0.6</variable>
        <variable name="swiftness">4</variable>
        <variable name="strength">7</variable>
      </variables>
      <count>10</count>
    </group>

    <!-- No soul can be swapped into it, and nothing transforms it. -->
    <group name="ogres" like="walking fighting healing ogreArt">
      <variables>
        <variable name="kind">ogre</variable>
        <variable name="vigour">400</variable>
        <variable name="mass">8</variable>
        <variable name="swiftness">2.6</variable>
        <variable name="strength">30</variable>
      </variables>
      <count>1</count>
    </group>
  </objects>
</part>
