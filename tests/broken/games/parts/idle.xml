<part>
  <variables>
    <variable name="spare">1</variable>
  </variables>
  <states>
    <state name="lost"><shows /></state>
  </states>
</part>
