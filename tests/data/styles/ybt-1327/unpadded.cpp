#include<iostream>
using namespace std;
int wz[2][60];//wz[0] 是每个白子的位置，wz[1] 是黑子的
int n,bu=0;
void xianshi(){
	char h[110]={};
	for(int i=0;i<n*2+2;i++)h[i]='-';
	for(int i=0;i<n;i++){h[wz[0][i]]='o';h[wz[1][i]]='*';}
	cout<<"step "<<bu<<":"<<h<<endl;
	bu++;
}
void pingyi(int qi,int juli){
	for(int s=0;s<2;s++)
		for(int &w:wz[s])
			if(w==qi||w==qi+1)w+=juli;
	xianshi();
}
int main(){
	cin>>n;
	for(int i=0;i<n;i++){wz[0][i]=i;wz[1][i]=i+n;}
	xianshi();
	for(int i=n-1;i>3;i--){
		pingyi(i,i+2);
		pingyi(i*2,-i);
	}
	pingyi(3,5);
	pingyi(7,-4);
	pingyi(1,6);
	pingyi(6,-5);
	pingyi(0,6);
	return 0;
}
