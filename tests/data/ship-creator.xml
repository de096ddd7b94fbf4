<?xml version="1.0" encoding="UTF-8"?>
<Ships>
	<Ship name="Tin Kettle" species="Human" size="5" damageSize="6">
		<Notes>
			<Note>Bought at auction.</Note>
			<Note>The cannon &amp; its mount are new.</Note>
		</Notes>
		<Modules>
			<Module name="cannon" rotation="270" location="9" upgraded="T" />
			<Module name="helm" rotation="0" location="10" />
			<Module name="std_cargo_bay_two" rotation="90" location="11" />
			<Module name="hyperdrive" rotation="0" location="16" />
			<Module name="life_support" rotation="0" location="17" />
			<Module name="science" rotation="180" location="18" />
			<Module name="engine" rotation="0" location="23" />
			<Module name="sick_bay" rotation="0" location="24" />
			<Module name="engine" rotation="0" location="25" />
		</Modules>
	</Ship>
	<Ship name="Buoy Tender" species="" size="3">
		<Modules>
			<Module name="helm" rotation="0" row="7" col="6" />
			<Module name="life_support" rotation="0" row="7" col="7" />
			<Module name="engine" rotation="0" row="7" col="8" />
		</Modules>
	</Ship>
</Ships>
