<part>
  <objects>
    <object name="ship">
  </objects>
</part>
