<Ships>
<Ship name="A">
</Ships>
