<!-- What every_tag.xml includes. -->
<part>
  <variables>
    <variable name="reach">size * 2</variable>
  </variables>
</part>
